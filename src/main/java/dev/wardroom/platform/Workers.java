package dev.wardroom.platform;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The threads on which sockets and rooms wait for the database. Thread-safe. */
@Singleton
public final class Workers {
  // Fewer than the pool's connections, so that HTTP and the chores always find one.
  private static final int THREADS = 12;
  private static final int MAX_WAITING = 20_000;

  private final ExecutorService pool = Threads.pool("worker", THREADS, MAX_WAITING);

  public <T> CompletableFuture<T> call(Supplier<T> work) {
    return Threads.call(pool, work);
  }

  public CompletableFuture<@Nullable Void> run(Runnable work) {
    return call(
        () -> {
          work.run();
          return null;
        });
  }

  /** Lets the writes under way finish before the database stops. */
  void stop(@Observes @Priority(Phase.WRITERS) ShutdownEvent event) throws InterruptedException {
    pool.shutdown();
    pool.awaitTermination(5, TimeUnit.SECONDS);
  }
}
