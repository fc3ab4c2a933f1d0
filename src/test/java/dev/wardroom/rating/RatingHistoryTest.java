package dev.wardroom.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wardroom.rating.RatingHistory.Entry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RatingHistoryTest {
  private static final long SEED = Long.getLong("ratings.seed", 1);
  private static final Rating PEER = new Rating(1500, 80, 0.06);

  /** As the server does it, one game at a time. */
  private static RankedRating play(List<Entry> games, Instant until) {
    RankedRating rating = RankedRating.INITIAL;
    Instant last = games.get(0).at();
    for (Entry game : games) {
      long days = Duration.between(last, game.at()).toDays();
      rating = (days > 0 ? rating.idle(days) : rating).after(game.opponent(), game.won(), 0);
      last = game.at();
    }
    return last.isBefore(until) ? rating.idle(Duration.between(last, until).toDays()) : rating;
  }

  @Test
  void aCorrectedRatingIsThatOfSomebodyWhoNeverPlayedTheAnnulledGames() {
    Random random = new Random(SEED);
    for (int round = 0; round < 200; round++) {
      List<Entry> games = new ArrayList<>();
      Instant at = Instant.EPOCH;
      int kept = random.nextInt(40);
      for (int game = 0; game < 40; game++) {
        at = at.plus(Duration.ofDays(random.nextInt(4)));
        Rating opponent = new Rating(random.nextInt(1000, 2200), random.nextInt(50, 350), 0.06);
        boolean annulled = game != kept && random.nextInt(4) == 0;
        games.add(new Entry(at, opponent, random.nextBoolean(), annulled));
      }

      RankedRating corrected = new RatingHistory(games).correct(play(games, at), at);

      assertThat(corrected)
          .as("seed %d, round %d", SEED, round)
          .usingRecursiveComparison()
          .withEqualsForType((one, other) -> Math.abs(one - other) < 1e-6, Double.class)
          .isEqualTo(play(games.stream().filter(game -> !game.annulled()).toList(), at));
    }
  }

  @Test
  void aLossThatLaterGamesHaveMadeUpForIsNotRefundedAgain() {
    List<Entry> games = new ArrayList<>(List.of(new Entry(Instant.EPOCH, PEER, false, true)));
    assertThat(play(games, Instant.EPOCH).rating().value()).isLessThan(1340);
    for (int game = 0; game < 100; game++) {
      games.add(new Entry(Instant.EPOCH, PEER, game % 2 == 0, false));
    }
    RankedRating current = play(games, Instant.EPOCH);

    RankedRating corrected = new RatingHistory(games).correct(current, Instant.EPOCH);

    assertThat(corrected.rating().value() - current.rating().value()).isBetween(0.0, 5.0);
  }

  @Test
  void whatAReplayCannotReproduceStaysInTheRating() {
    Entry win = new Entry(Instant.EPOCH, PEER, true, false);
    List<Entry> games = List.of(win, new Entry(Instant.EPOCH, PEER, false, true));
    RankedRating replayed = play(games, Instant.EPOCH);
    Rating rating = replayed.rating();
    RankedRating current =
        replayed.movedTo(new Rating(rating.value() + 25, rating.deviation(), rating.volatility()));

    assertThat(new RatingHistory(games).correct(current, Instant.EPOCH).rating().value())
        .isCloseTo(play(List.of(win), Instant.EPOCH).rating().value() + 25, within(1e-6));
  }
}
