package dev.wardroom.presence;

import dev.wardroom.platform.database.ClockJumped;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.RowLocks;
import dev.wardroom.platform.database.Sql;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Detects jumps of the database's clock, and has the stored deadlines shifted to match. Used only
 * by the heartbeat.
 */
@Singleton
final class ClockJumpDetector {
  private static final Logger LOG = Logger.getLogger(ClockJumpDetector.class);

  /** Long enough for every node to follow a jump, and to finish the writes that it began before. */
  private static final Duration SETTLING = Duration.ofSeconds(3);

  /** Allows for measurement error when a reading is compared with another node's heartbeat. */
  private static final long MARGIN_MS = 1000;

  private final DatabaseClock clock;
  private final Event<ClockJumped> jumps;
  private @Nullable Integer knownJumps;
  private volatile @Nullable Long unsettledSince;

  ClockJumpDetector(DatabaseClock clock, Event<ClockJumped> jumps) {
    this.clock = clock;
    this.jumps = jumps;
  }

  /**
   * Returns the database's time in epoch milliseconds, or empty if it has jumped. The caller must
   * then commit, so that the jump is recorded, and call again.
   */
  OptionalLong read(Sql sql, String nodeId) {
    DatabaseClock.Reading reading = clock.synchronize(sql);
    boolean jumped = reading.unexplainedMs() != 0;
    if (jumped || (knownJumps != null && knownJumps != reading.jumps())) {
      unsettledSince = System.nanoTime();
    }
    knownJumps = reading.jumps();
    if (!jumped) {
      return OptionalLong.of(reading.millis());
    }
    sql.strings("select " + RowLocks.LEASE);
    if (othersKeptBeating(sql, nodeId, reading)) {
      clock.correct(reading);
    } else if (clock.recordJump(sql, reading)) {
      ClockJumped jump = new ClockJumped(sql, reading.unexplainedMs());
      jump.shift("node", "true", "seen_at", "caught_up_at");
      jumps.fire(jump);
      LOG.warnf(
          "The database's clock has jumped by %+d s, or this machine has slept. Clocks and offers keep their remaining time.",
          Math.round(reading.unexplainedMs() / 1000.0));
    }
    return OptionalLong.empty();
  }

  /** False just after a jump, while a node that still has the old time may write deadlines. */
  boolean isSettled() {
    return unsettledSince == null;
  }

  boolean isDueToSettle() {
    Long since = unsettledSince;
    return since != null && System.nanoTime() - since > SETTLING.toNanos();
  }

  void settle() {
    unsettledSince = null;
  }

  /**
   * Tells a pause of this node from a forward jump. After a pause, other nodes have heartbeats
   * later than the time that this node expects. After a real jump they write none until it is
   * recorded.
   */
  private static boolean othersKeptBeating(Sql sql, String nodeId, DatabaseClock.Reading reading) {
    return reading.unexplainedMs() > 0
        && !sql.strings(
                "select node.id from node, clock_shift where node.id <> ? and seen_at > ? and jumps = ?",
                nodeId,
                Instant.ofEpochMilli(reading.millis() - reading.unexplainedMs() + MARGIN_MS),
                reading.jumps())
            .isEmpty();
  }
}
