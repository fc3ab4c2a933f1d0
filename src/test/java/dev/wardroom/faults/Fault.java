package dev.wardroom.faults;

import dev.wardroom.faults.cluster.SmallDisk;
import dev.wardroom.faults.cluster.WallClock;
import java.util.Locale;
import java.util.Optional;

/**
 * One entry in a run's schedule.
 *
 * @param node the victim, unless it is down or nearly empty when its turn comes
 * @param seconds how long it lasts, or how far a clock jumps
 * @param lagMs how far a replica is behind, or how long a slow link holds up each packet
 */
record Fault(Kind kind, int node, int seconds, int lagMs) {
  /** Longer than a player's turn, and than a silent node's lease on life. */
  static final int LONG_SECONDS = 12;

  boolean isLong() {
    return seconds >= LONG_SECONDS;
  }

  /** What goes wrong. Weights are shares of 300 faults; the heavy kinds need every node up. */
  enum Kind {
    KILL_NODE("kill -9 a node", 16, true),
    STOP_NODE("SIGTERM a node", 10, true),
    KILL_ALL("kill -9 all nodes", 8, true),
    CRASH_DATABASE("crash PostgreSQL", 10, true),
    FREEZE_NODE("freeze a node", 14, false),
    CUT_MOVE_COMMIT("cut before a move commits", 31, false),
    CUT_MOVE_ANSWER("cut after a move commits", 32, false),
    CUT_TRANSACTION_COMMIT("cut before a transaction commits", 31, false),
    CUT_TRANSACTION_ANSWER("cut after a transaction commits", 32, false),
    DROP_NOTIFICATIONS("drop notifications", 20, false),
    SKEW_CLOCK("skew a node's clock", 26, false),
    FULL_DISK("fill the disk", 8, true),
    SYNC_FAILOVER("promote a synchronous replica", 6, true),
    ASYNC_FAILOVER("promote a replica that lacks moves", 10, true),
    READ_ONLY("make the database read-only", 8, true),
    CLOCK_FORWARD("set the database's clock forward", 9, false),
    CLOCK_BACK("set the database's clock back", 9, false),
    SLOW_LINK("slow the link to the database", 12, false),
    STALLED_CLIENTS("stall HTTP clients", 8, false);

    final String label;
    final int weight;
    final boolean heavy;

    Kind(String label, int weight, boolean heavy) {
      this.label = label;
      this.weight = weight;
      this.heavy = heavy;
    }

    /** Its name in {@code --kinds}. */
    String option() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Why this machine cannot inflict it, if so. */
    Optional<String> obstacle() {
      return switch (this) {
        case SKEW_CLOCK, CLOCK_FORWARD, CLOCK_BACK ->
            WallClock.canJump() ? Optional.empty() : Optional.of(WallClock.MISSING);
        case FULL_DISK -> SmallDisk.canMount() ? Optional.empty() : Optional.of(SmallDisk.MISSING);
        default -> Optional.empty();
      };
    }
  }
}
