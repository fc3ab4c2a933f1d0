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

  private static final Duration LIVE_LIFETIME = Duration.ofMinutes(2);
  private static final Duration SLOW_LIFETIME = Duration.ofDays(7);

  /**
   * An SQL condition that matches every offer of a live game, and other offers only as they near
   * expiry.
   */
  public static final String EXPIRES_SOON =
      "expires_at < now() + interval '" + LIVE_LIFETIME.toSeconds() + " s'";

  /**
   * The cut-off for deleting closed offers, as SQL. Until then, a repeated accept or rematch still
   * finds its game.
   */
  public static final String RETENTION_CUTOFF = "now() - interval '7 days'";

  private Offers() {}

  /** How long a challenge or an offer of a rematch on these terms stays open. */
  public static Duration lifetime(Terms terms) {
    return terms.liveBetweenPeople() ? LIVE_LIFETIME : SLOW_LIFETIME;
  }
}
