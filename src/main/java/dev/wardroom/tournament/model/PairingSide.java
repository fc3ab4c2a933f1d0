package dev.wardroom.tournament.model;

import jakarta.persistence.Embeddable;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One entrant's part in a pairing.
 *
 * @param sinkings the games won by sinking the whole fleet, which took {@code shots} in all
 * @param readyUntil until when they would begin a league's game live
 * @param countedAt when {@code timesReady} last rose
 * @param slowSince since when they have offered to play it as a slow game
 * @param busy whether the next game is waiting for another game of theirs to end
 */
@Embeddable
public record PairingSide(
    int wins,
    int sinkings,
    int shots,
    @Nullable Instant readyUntil,
    int timesReady,
    @Nullable Instant countedAt,
    @Nullable Instant slowSince,
    boolean busy) {
  public static final PairingSide NEW = new PairingSide(0, 0, 0, null, 0, null, null, false);

  private static final Duration READY_FOR = Duration.ofMinutes(15);

  /** {@code shotsToSink} is 0 if the game ended in another way. */
  public PairingSide afterWin(int shotsToSink) {
    return new PairingSide(
        wins + 1,
        sinkings + Integer.signum(shotsToSink),
        shots + shotsToSink,
        readyUntil,
        timesReady,
        countedAt,
        slowSince,
        busy);
  }

  /** Saying it again within the hour counts only once at the deadline. */
  public PairingSide readyFrom(Instant now) {
    boolean counts = countedAt == null || !now.isBefore(countedAt.plus(Duration.ofHours(1)));
    return new PairingSide(
        wins,
        sinkings,
        shots,
        now.plus(READY_FOR),
        timesReady + (counts ? 1 : 0),
        counts ? now : countedAt,
        slowSince,
        busy);
  }

  public PairingSide notReady() {
    return new PairingSide(wins, sinkings, shots, null, timesReady, countedAt, slowSince, busy);
  }

  /** Null takes the offer back. */
  public PairingSide offeringSlow(@Nullable Instant since) {
    return new PairingSide(wins, sinkings, shots, readyUntil, timesReady, countedAt, since, busy);
  }

  public boolean slow() {
    return slowSince != null;
  }

  public boolean offeredSlowBefore(Instant time) {
    return slowSince != null && slowSince.isBefore(time);
  }

  /** How long the other's offer of a slow game stood before this side took it up. */
  public long msToAccept(PairingSide other) {
    Instant offered = other.slowSince;
    return slowSince == null || offered == null
        ? 0
        : Math.max(0, Duration.between(offered, slowSince).toMillis());
  }

  public PairingSide beingBusy(boolean now) {
    return new PairingSide(
        wins, sinkings, shots, readyUntil, timesReady, countedAt, slowSince, now);
  }
}
