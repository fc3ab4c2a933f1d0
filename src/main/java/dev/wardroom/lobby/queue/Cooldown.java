package dev.wardroom.lobby.queue;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Computes how long a player who keeps leaving rated games is barred from the queue. Pure.
 *
 * @param abandoned when they let the clock run out within {@link #WINDOW}
 * @param dodged when they aborted a pairing within {@link #WINDOW}
 */
public record Cooldown(List<Instant> abandoned, List<Instant> dodged) {
  public static final Duration WINDOW = Duration.ofHours(24);

  private static final int FREE_DODGES = 2;
  private static final int MAX_DOUBLINGS = 6;
  private static final Duration CLOCK_TOLERANCE = Duration.ofSeconds(5);

  /**
   * Returns the cooldown left. Each abandonment is a strike, and so is each dodge after the first
   * few. The first strike is free, the second costs a minute, and each later one doubles that.
   */
  public Duration remaining(Instant now) {
    List<Instant> strikes = strikesNewestFirst();
    if (strikes.size() < 2) {
      return Duration.ZERO;
    }
    Instant last = strikes.get(0);
    Instant until =
        last.plus(Duration.ofMinutes(1L << Math.min(strikes.size() - 2, MAX_DOUBLINGS)));
    // A strike dated in the future predates a backward clock jump, and causes no cooldown.
    return until.isAfter(now) && !last.isAfter(now.plus(CLOCK_TOLERANCE))
        ? Duration.between(now, until)
        : Duration.ZERO;
  }

  /** Whether aborted pairings are among the strikes. */
  boolean countsDodges() {
    return dodged.size() > FREE_DODGES;
  }

  private List<Instant> strikesNewestFirst() {
    return Stream.concat(abandoned.stream(), dodged.stream().sorted().skip(FREE_DODGES))
        .sorted(Comparator.reverseOrder())
        .toList();
  }
}
