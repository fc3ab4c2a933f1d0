package dev.wardroom.rating;

import java.time.Duration;

/**
 * The quick games of a winner's last {@link #WINDOW}, in all rulesets, which decide whose rating
 * one more changes. A quick game is one that was not {@linkplain RealPlay really played}.
 *
 * @param withOpponent how many were against this same opponent, whoever won
 * @param ratedWins how many the winner won and gained rating for, against anybody
 */
public record QuickGames(int withOpponent, int ratedWins) {
  public static final Duration WINDOW = Duration.ofDays(7);

  private static final int MAX_WITH_OPPONENT = 3;
  private static final int MAX_RATED_WINS = 3;

  /** Whose rating a game changes. */
  public enum Rated {
    BOTH,
    /** Giving up still costs, or it would be a free way out of a game against such a winner. */
    LOSER_ONLY,
    NEITHER
  }

  /** Whose rating the next quick game changes. */
  public Rated next() {
    if (withOpponent >= MAX_WITH_OPPONENT) {
      return Rated.NEITHER;
    }
    return ratedWins >= MAX_RATED_WINS ? Rated.LOSER_ONLY : Rated.BOTH;
  }
}
