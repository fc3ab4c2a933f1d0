package dev.wardroom.platform;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs asynchronous tasks one at a time, in the order given, without a thread of its own. A task
 * starts on the thread that submits it or that finishes the one before, so it must not block. Each
 * task sees all that the ones before it did. Thread-safe.
 */
public final class Lane {
  private final Queue<Supplier<CompletableFuture<?>>> waiting = new ArrayDeque<>(2);
  private boolean busy;

  public <T> CompletableFuture<T> submit(Supplier<CompletableFuture<T>> task) {
    CompletableFuture<T> result = new CompletableFuture<>();
    boolean wasIdle;
    synchronized (this) {
      waiting.add(
          () ->
              start(task)
                  .handle(
                      (value, failure) ->
                          failure == null
                              ? result.complete(value)
                              : result.completeExceptionally(failure)));
      wasIdle = !busy;
      busy = true;
    }
    if (wasIdle) {
      drain();
    }
    return result;
  }

  /** How many tasks wait behind the running one. */
  public synchronized int depth() {
    return waiting.size();
  }

  private static <T> CompletableFuture<T> start(Supplier<CompletableFuture<T>> task) {
    try {
      return task.get();
    } catch (RuntimeException e) {
      return CompletableFuture.failedFuture(e);
    }
  }

  private void drain() {
    for (var task = takeOrRest(); task != null; task = takeOrRest()) {
      CompletableFuture<?> running = task.get();
      if (!running.isDone()) {
        Failures.unattended(running.thenRun(this::drain));
        return;
      }
    }
  }

  private synchronized @Nullable Supplier<CompletableFuture<?>> takeOrRest() {
    busy = !waiting.isEmpty();
    return waiting.poll();
  }
}
