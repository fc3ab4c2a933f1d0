package dev.wardroom.platform.concurrent;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs asynchronous tasks one at a time, in submission order, without a thread of its own. A task
 * starts on the thread that submits it or that completes the previous task, so it must not block.
 * Each task sees the effects of the earlier ones. Thread-safe.
 */
public final class SerialQueue {
  private final class Job<T> implements BiConsumer<T, @Nullable Throwable> {
    private final Supplier<CompletableFuture<T>> task;
    private final CompletableFuture<T> result = new CompletableFuture<>();
    private final long submittedAt = System.nanoTime();
    private @Nullable Job<?> next;

    /**
     * Set by whichever comes first: the task's completion or the return of {@link #start}. The
     * second of the two runs the next job.
     */
    private final AtomicBoolean firstArrived = new AtomicBoolean();

    Job(Supplier<CompletableFuture<T>> task) {
      this.task = task;
    }

    /** Returns whether it has finished already. If not, it drains the queue when it does. */
    @SuppressWarnings("FutureReturnValueIgnored") // Its outcome goes to the result.
    boolean start() {
      try {
        task.get().whenComplete(this);
      } catch (RuntimeException e) {
        result.completeExceptionally(e);
        return true;
      }
      return firstArrived.getAndSet(true);
    }

    @Override
    public void accept(T value, @Nullable Throwable failure) {
      if (failure == null) {
        result.complete(value);
      } else {
        result.completeExceptionally(failure);
      }
      if (firstArrived.getAndSet(true)) {
        drain(after(this));
      }
    }
  }

  // The jobs form an intrusive linked list, which saves an allocation on every move.
  private @Nullable Job<?> last;
  private int depth;
  private long oldestSince;

  public <T> CompletableFuture<T> submit(Supplier<CompletableFuture<T>> task) {
    Job<T> job = new Job<>(task);
    if (append(job)) {
      drain(job);
    }
    return job.result;
  }

  /** How many tasks wait behind the running one. */
  public synchronized int depth() {
    return depth;
  }

  /** How long ago the oldest unfinished task was submitted. */
  public synchronized Duration longestWait() {
    return last == null ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - oldestSince);
  }

  /** Returns whether the queue was idle. */
  private synchronized boolean append(Job<?> job) {
    Job<?> before = last;
    last = job;
    if (before != null) {
      before.next = job;
      depth++;
    } else {
      oldestSince = job.submittedAt;
    }
    return before == null;
  }

  private synchronized @Nullable Job<?> after(Job<?> finished) {
    Job<?> next = finished.next;
    finished.next = null;
    if (next == null) {
      last = null;
    } else {
      depth--;
      oldestSince = next.submittedAt;
    }
    return next;
  }

  private void drain(@Nullable Job<?> first) {
    Job<?> job = first;
    while (job != null && job.start()) {
      job = after(job);
    }
  }
}
