package dev.wardroom.faults;

import dev.wardroom.faults.cluster.Wait;
import dev.wardroom.faults.crowd.Recovery;
import java.util.List;

/**
 * A fault that has struck, and that the games have got over.
 *
 * @param hits what it demonstrably hit: players, processes, commits or packets, for instance
 * @param recoveryMs for each player who was in mid-game, the time until it played on
 */
record Blow(Fault.Kind kind, String victim, int hits, List<Long> recoveryMs) {

  /** Waits until all who are followed play on. Their times count from {@code from}. */
  static Blow afterRecovery(Fault fault, String victim, int hits, Recovery recovery, long from) {
    Wait.until("every player plays on after: " + fault.kind().label, () -> recovery.waiting() == 0);
    return new Blow(fault.kind(), victim, hits, recovery.millisSince(from));
  }
}
