package dev.wardroom.rating;

import java.util.List;

/**
 * A rating, with the score by which leaderboards order it. The score follows {@link Rating#floor},
 * but the floor alone can rise with a loss, when the deviation falls faster than the rating. So a
 * loss takes from the score at least what it takes from the rating, and a win never lowers it.
 */
public record RankedRating(Rating rating, double score) {
  public static final RankedRating INITIAL =
      new RankedRating(Rating.INITIAL, Rating.INITIAL.floor());

  /** After one game, which follows so many days that {@link #idle} has not been applied for. */
  public RankedRating after(Rating opponent, boolean won, long idleDays) {
    Rating next =
        Glicko2.after(
            Glicko2.idle(rating, idleDays), List.of(new Glicko2.Result(opponent, won ? 1 : 0)));
    if (!won) {
      return movedTo(next);
    }
    // Beating a far weaker player can widen the deviation, which must not cost the winner their
    // place among the established players.
    Rating kept =
        next.provisional() && !rating.provisional()
            ? new Rating(next.value(), Rating.PROVISIONAL_ABOVE, next.volatility())
            : next;
    return new RankedRating(kept, Math.max(score, kept.floor()));
  }

  /** After days without a game, which never raise the score. */
  public RankedRating idle(long days) {
    return movedTo(Glicko2.idle(rating, days));
  }

  /** With another rating. The score moves as far as the rating does, and stays under its floor. */
  public RankedRating movedTo(Rating next) {
    return new RankedRating(next, Math.min(next.floor(), score + (next.value() - rating.value())));
  }
}
