package dev.wardroom.lobby;

import dev.wardroom.platform.limits.Rate;
import dev.wardroom.rules.Terms;
import java.time.Duration;

/** What challenges, tables, tickets and offers of a rematch have in common. */
public final class Offers {
  /**
   * Offers reach other people and leave rows behind, so together they have a limit of their own.
   */
  public static final Rate RATE =
      new Rate("offers", 60, Duration.ofMinutes(1), "challenges, tables, tickets and rematches");

  private static final Duration LIVE_LIFE = Duration.ofMinutes(2);
  private static final Duration SLOW_LIFE = Duration.ofDays(7);

  /**
   * An SQL condition that holds for every offer of a live game, and for others only as they near
   * their end.
   */
  public static final String EXPIRES_SOON =
      "expires_at < now() + interval '" + LIVE_LIFE.toSeconds() + " s'";

  /**
   * In SQL. For a week after its game has ended, a repeated accept or rematch still finds that
   * game.
   */
  public static final String FORGOTTEN_BEFORE = "now() - interval '7 days'";

  private Offers() {}

  /** How long a challenge or an offer of a rematch on these terms stays open. */
  public static Duration life(Terms terms) {
    return terms.liveBetweenPeople() ? LIVE_LIFE : SLOW_LIFE;
  }
}
