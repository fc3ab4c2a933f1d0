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
 * @param slow whether they would play it as a slow game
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
    boolean slow,
    boolean busy) {
  public static final PairingSide NEW = new PairingSide(0, 0, 0, null, 0, null, false, false);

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
        slow,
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
        slow,
        busy);
  }

  public PairingSide notReady() {
    return new PairingSide(wins, sinkings, shots, null, timesReady, countedAt, slow, busy);
  }

  public PairingSide offeringSlow(boolean offered) {
    return new PairingSide(wins, sinkings, shots, readyUntil, timesReady, countedAt, offered, busy);
  }

  public PairingSide beingBusy(boolean now) {
    return new PairingSide(wins, sinkings, shots, readyUntil, timesReady, countedAt, slow, now);
  }
}
