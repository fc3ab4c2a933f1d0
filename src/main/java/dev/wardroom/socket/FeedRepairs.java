package dev.wardroom.socket;

import dev.wardroom.platform.cluster.Bus;
import dev.wardroom.platform.concurrent.Scheduler;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Schedules the checks by which a feature finds changes whose notification was lost, as when a node
 * dies right after its commit. A check compares what sockets were told with the database.
 */
@Singleton
public final class FeedRepairs {
  private final Scheduler scheduler;
  private final Bus bus;

  FeedRepairs(Scheduler scheduler, Bus bus) {
    this.scheduler = scheduler;
    this.bus = bus;
  }

  /** Runs the repair at that interval, and at once after a break in this node's notifications. */
  public void every(Duration interval, String name, Runnable repair) {
    bus.onGap(scheduler.every(interval, name, repair)::wake);
  }

  /**
   * Repairs a finding only after two checks in a row have made it, since its notification may still
   * arrive.
   */
  public <T> void whenFoundTwice(
      Duration interval, String name, Supplier<Set<T>> check, Consumer<T> repair) {
    Set<T> previous = new HashSet<>();
    scheduler.everyUnscaled(
        interval,
        name,
        () -> {
          Set<T> found = check.get();
          List<T> confirmed = found.stream().filter(previous::contains).toList();
          previous.clear();
          previous.addAll(found);
          Scheduler.forEach(confirmed, repair);
        });
  }
}
