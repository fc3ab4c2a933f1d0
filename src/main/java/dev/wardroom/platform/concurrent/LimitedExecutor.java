package dev.wardroom.platform.concurrent;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/**
 * Runs a limited number of tasks at once on another executor, in the order of submission. Tasks
 * that wait hold no thread, and their number is limited too. Thread-safe.
 */
final class LimitedExecutor implements Executor {
  private final Queue<Runnable> waiting = new ArrayDeque<>();
  private final Executor pool;
  private final int maxRunning;
  private final int maxWaiting;
  private int running;

  LimitedExecutor(Executor pool, int maxRunning, int maxWaiting) {
    this.pool = pool;
    this.maxRunning = maxRunning;
    this.maxWaiting = maxWaiting;
  }

  @Override
  public synchronized void execute(Runnable task) {
    if (running < maxRunning) {
      start(task);
    } else if (waiting.size() < maxWaiting) {
      waiting.add(task);
    } else {
      throw new RejectedExecutionException(maxWaiting + " tasks are waiting already");
    }
  }

  private void start(Runnable task) {
    pool.execute(
        () -> {
          try {
            task.run();
          } finally {
            startNext();
          }
        });
    running++;
  }

  private synchronized void startNext() {
    running--;
    Runnable next = waiting.poll();
    if (next != null) {
      start(next);
    }
  }
}
