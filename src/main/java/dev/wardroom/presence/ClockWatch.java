package dev.wardroom.presence;

import dev.wardroom.platform.database.ClockJumped;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Lock;
import dev.wardroom.platform.database.Sql;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Notices when the database's clock jumps, and has the stored deadlines moved along with it. Used
 * only by the heartbeat.
 */
@Singleton
final class ClockWatch {
  private static final Logger LOG = Logger.getLogger(ClockWatch.class);

  /** Long enough for every node to follow a jump, and to finish the writes that it began before. */
  private static final Duration SETTLING = Duration.ofSeconds(3);

  /** For the doubt in a reading, when another node's heartbeat is compared with it. */
  private static final long MARGIN_MS = 1000;

  private final DatabaseClock clock;
  private final Event<ClockJumped> jumps;
  private @Nullable Integer knownJumps;
  private volatile @Nullable Long unsettledSince;

  ClockWatch(DatabaseClock clock, Event<ClockJumped> jumps) {
    this.clock = clock;
    this.jumps = jumps;
  }

  /**
   * The database's time in epoch milliseconds, or nothing if it has jumped. The caller then commits
   * what this has done about that, and asks again.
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
    sql.strings("select " + Lock.LEASE);
    if (othersCarriedOn(sql, nodeId, reading)) {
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

  /** Until it has settled, a deadline may have been written by a node that had the old time. */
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
   * A node that was paused sees a jump forward too. Then the others have gone on beating past the
   * time that it expects, which none does over a real jump before that is recorded.
   */
  private static boolean othersCarriedOn(Sql sql, String nodeId, DatabaseClock.Reading reading) {
    return reading.unexplainedMs() > 0
        && !sql.strings(
                "select node.id from node, clock_shift where node.id <> ? and seen_at > ? and jumps = ?",
                nodeId,
                Instant.ofEpochMilli(reading.millis() - reading.unexplainedMs() + MARGIN_MS),
                reading.jumps())
            .isEmpty();
  }
}
