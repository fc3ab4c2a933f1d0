package dev.wardroom.socket;

import dev.wardroom.platform.jobs.Sweep;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Repairs changes whose notification was lost, as when a node dies right after its commit. A
 * feature's scheduled job compares what sockets were told with the database, and passes on what it
 * finds. A finding is repaired only once it has lasted a while, since its notification may still
 * arrive. Not thread-safe: it belongs to one job.
 */
public final class FeedRepair<T> {
  private final Duration patience;
  private final Consumer<T> repair;
  private Map<T, Long> foundSince = Map.of();

  /** With a patience a little below the job's interval, the second check in a row repairs. */
  public FeedRepair(Duration patience, Consumer<T> repair) {
    this.patience = patience;
    this.repair = repair;
  }

  /** Takes all the findings of one check. */
  public void found(Set<T> findings) {
    long now = System.nanoTime();
    Map<T, Long> since = new HashMap<>();
    findings.forEach(finding -> since.put(finding, foundSince.getOrDefault(finding, now)));
    foundSince = since;
    Sweep.forEach(
        since.entrySet(),
        finding -> {
          if (now - finding.getValue() >= patience.toNanos()) {
            repair.accept(finding.getKey());
          }
        });
  }
}
