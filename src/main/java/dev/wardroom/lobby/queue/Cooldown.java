package dev.wardroom.lobby.queue;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** How long somebody who keeps abandoning rated games stays out of the queue. Pure. */
final class Cooldown {
  static final Duration MEMORY = Duration.ofHours(24);

  private static final int MAX_DOUBLINGS = 6;
  private static final Duration CLOCK_DOUBT = Duration.ofSeconds(5);

  private Cooldown() {}

  /**
   * Once can be an accident. The second time costs a minute, and each later one twice as much.
   *
   * @param abandoned within {@link #MEMORY}, newest first
   */
  static Duration remaining(List<Instant> abandoned, Instant now) {
    if (abandoned.size() < 2) {
      return Duration.ZERO;
    }
    Instant until =
        abandoned
            .get(0)
            .plus(Duration.ofMinutes(1L << Math.min(abandoned.size() - 2, MAX_DOUBLINGS)));
    // One that is dated in the future is from before the clock was set back.
    return until.isAfter(now) && !abandoned.get(0).isAfter(now.plus(CLOCK_DOUBT))
        ? Duration.between(now, until)
        : Duration.ZERO;
  }
}
