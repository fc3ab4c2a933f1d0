package dev.wardroom.platform.jobs;

import dev.wardroom.platform.Intervals;
import dev.wardroom.platform.LifecycleOrder;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Makes each {@link DedicatedLoop}, and starts and stops it with the server. Thread-safe. */
@Singleton
public final class DedicatedLoops {
  private final List<DedicatedLoop> loops = new CopyOnWriteArrayList<>();
  private final Intervals intervals;
  private boolean started;

  DedicatedLoops(Intervals intervals) {
    this.intervals = intervals;
  }

  /** Declares a loop, which first runs one pause after the server has started, or when woken. */
  public synchronized DedicatedLoop every(Duration pause, String name, Runnable work) {
    DedicatedLoop loop = new DedicatedLoop(name, intervals.scaled(pause), work);
    loops.add(loop);
    if (started) {
      loop.start();
    }
    return loop;
  }

  synchronized void start(@Observes @Priority(LifecycleOrder.START_JOBS) StartupEvent event) {
    started = true;
    loops.forEach(DedicatedLoop::start);
  }

  void stop(@Observes @Priority(LifecycleOrder.JOBS) ShutdownEvent event)
      throws InterruptedException {
    loops.forEach(DedicatedLoop::stop);
    for (DedicatedLoop loop : loops) {
      loop.awaitStop(Duration.ofSeconds(1));
    }
  }
}
