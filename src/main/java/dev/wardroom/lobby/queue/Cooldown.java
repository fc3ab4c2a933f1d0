package dev.wardroom.lobby.queue;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Computes how long a player who keeps abandoning rated games is barred from the queue. */
final class Cooldown {
  static final Duration WINDOW = Duration.ofHours(24);

  private static final int MAX_DOUBLINGS = 6;
  private static final Duration CLOCK_TOLERANCE = Duration.ofSeconds(5);

  private Cooldown() {}

  /**
   * Returns the cooldown left. The first abandonment is free, the second costs a minute, and each
   * later one doubles that.
   *
   * @param abandoned the times of abandonments within {@link #WINDOW}, newest first
   */
  static Duration remaining(List<Instant> abandoned, Instant now) {
    if (abandoned.size() < 2) {
      return Duration.ZERO;
    }
    Instant until =
        abandoned
            .get(0)
            .plus(Duration.ofMinutes(1L << Math.min(abandoned.size() - 2, MAX_DOUBLINGS)));
    // An abandonment dated in the future predates a backward clock jump, and causes no cooldown.
    return until.isAfter(now) && !abandoned.get(0).isAfter(now.plus(CLOCK_TOLERANCE))
        ? Duration.between(now, until)
        : Duration.ZERO;
  }
}
