package dev.wardroom.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RankedRatingTest {
  private static final long SEED = Long.getLong("ratings.seed", 1);

  @Test
  void inAnyCareerALossLowersTheScoreAndNeitherAWinLowersItNorIdlenessLiftsIt() {
    Random random = new Random(SEED);
    for (int career = 0; career < 500; career++) {
      RankedRating player = RankedRating.INITIAL;
      double luck = random.nextDouble();
      for (int game = 0; game < 60; game++) {
        Rating opponent =
            new Rating(random.nextGaussian(1500, 400), random.nextDouble(45, 350), 0.06);
        boolean won = random.nextDouble() < luck;
        long idleDays = random.nextInt(4) == 0 ? random.nextInt(400) : 0;
        RankedRating next = player.after(opponent, won, idleDays);

        assertThat(won ? next.score() >= player.score() : next.score() < player.score())
            .as("seed %d: %s becomes %s by a %s", SEED, player, next, won ? "win" : "loss")
            .isTrue();
        assertThat(next.idle(idleDays).score()).isLessThanOrEqualTo(next.score());
        player = next;
      }
    }
  }

  @Test
  void theRatingIsGlickosAndAWinBringsTheScoreUpToItsFloor() {
    RankedRating lost = RankedRating.INITIAL.after(Rating.INITIAL, false, 0);
    RankedRating won = lost.after(Rating.INITIAL, true, 0);

    assertThat(lost.score()).isEqualTo(lost.rating().value() - 700, within(1e-9));
    assertThat(won.rating())
        .isEqualTo(Glicko2.after(lost.rating(), List.of(new Glicko2.Result(Rating.INITIAL, 1))));
    assertThat(won.score()).isEqualTo(won.rating().floor());
    assertThat(won.idle(30).score()).isLessThan(won.score());
  }

  @Test
  void aWinLeavesAnEstablishedPlayerEstablished() {
    Rating barely = new Rating(2200, 109.9, 0.06);
    Rating beginner = new Rating(900, 60, 0.06);
    assertThat(Glicko2.after(barely, List.of(new Glicko2.Result(beginner, 1))).provisional())
        .isTrue();

    RankedRating after = new RankedRating(barely, barely.floor()).after(beginner, true, 0);

    assertThat(after.rating().provisional()).isFalse();
    assertThat(after.score()).isEqualTo(barely.floor());
  }
}
