package dev.wardroom.rating;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * A player's rated games in one ruleset, oldest first, from which it works out the rating that they
 * would have without some of them. Giving back the points of a game would be wrong, because every
 * later game has already made up for a part of them.
 */
public record RatingHistory(List<Entry> games) {

  /** One game, against the rating that the opponent had at the time. */
  public record Entry(Instant at, Rating opponent, boolean won, boolean annulled) {}

  /**
   * Replays the history with and without its annulled games, and moves the rating by the
   * difference. So whatever a replay cannot reproduce, such as the updates of an earlier release,
   * stays in the rating.
   *
   * @param agedAt the time up to which the current deviation has grown with idleness
   */
  public RankedRating correct(RankedRating current, Instant agedAt) {
    RankedRating with = replay(games, agedAt);
    RankedRating without = replay(games.stream().filter(game -> !game.annulled()).toList(), agedAt);
    Rating now = current.rating();
    double deviation = now.deviation() * (without.rating().deviation() / with.rating().deviation());
    return new RankedRating(
        new Rating(
            now.value() + (without.rating().value() - with.rating().value()),
            Math.min(deviation, Rating.INITIAL.deviation()),
            now.volatility() * (without.rating().volatility() / with.rating().volatility())),
        current.score() + (without.score() - with.score()));
  }

  private static RankedRating replay(List<Entry> games, Instant until) {
    RankedRating rating = RankedRating.INITIAL;
    Instant last = games.isEmpty() ? until : games.get(0).at();
    for (Entry game : games) {
      rating = idle(rating, last, game.at()).after(game.opponent(), game.won(), 0);
      last = game.at();
    }
    return idle(rating, last, until);
  }

  private static RankedRating idle(RankedRating rating, Instant from, Instant to) {
    long days = Duration.between(from, to).toDays();
    return days > 0 ? rating.idle(days) : rating;
  }
}
