package dev.wardroom.platform.jobs;

import dev.wardroom.platform.concurrent.Threads;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Repeats a task on a thread of its own, so that it never waits for one. That is only for the way
 * of a move and for the heartbeat. All other recurring work is {@link Housekeeping}. Thread-safe.
 */
public final class DedicatedLoop {
  private final Runnable work;
  private final FailureLog failures;
  private final Semaphore wakeUps = new Semaphore(0);
  private final Thread thread;
  private volatile boolean stopped;

  DedicatedLoop(String name, Duration pause, Runnable work) {
    this.work = work;
    this.failures = new FailureLog(name, () -> stopped);
    this.thread = Threads.named(name).newThread(() -> loop(pause));
  }

  /** Runs it now, or straight after the run under way. Calls that pile up share one run. */
  public void wake() {
    wakeUps.release();
  }

  void start() {
    thread.start();
  }

  void stop() {
    stopped = true;
    wake();
  }

  void awaitStop(Duration limit) throws InterruptedException {
    thread.join(limit.toMillis());
  }

  private void loop(Duration pause) {
    try {
      while (true) {
        boolean unused = wakeUps.tryAcquire(pause.toMillis(), TimeUnit.MILLISECONDS);
        wakeUps.drainPermits();
        if (stopped) {
          return;
        }
        failures.attempt(work::run);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
