package dev.wardroom.platform.concurrent;

import io.smallrye.common.vertx.VertxContext;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import jakarta.enterprise.inject.Typed;
import jakarta.inject.Singleton;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/**
 * Quarkus's worker pool, for blocking work that is not on the way of a move. Each task gets a
 * Vert.x context of its own, so that it shares no request scope or log fields with the code that
 * submitted it. A task must report its own failure, as those of {@link Threads#call} do.
 * Thread-safe.
 */
@Singleton
@Typed(SharedPool.class)
public final class SharedPool implements Executor {
  private final Context root;

  SharedPool(Vertx vertx) {
    this.root = VertxContext.getRootContext(vertx.getOrCreateContext());
  }

  @Override
  public void execute(Runnable task) {
    VertxContext.createNewDuplicatedContext(root).executeBlocking(Executors.callable(task), false);
  }

  /** A share of the pool, which rejects work once {@code waiting} tasks are queued. */
  public Executor limitedTo(int threads, int waiting) {
    return new LimitedExecutor(this, threads, waiting);
  }
}
