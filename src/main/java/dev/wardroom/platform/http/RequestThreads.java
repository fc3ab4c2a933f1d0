package dev.wardroom.platform.http;

import dev.wardroom.platform.error.Failures;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Locale;

/**
 * The threads on which one kind of request runs. A resource stays on the thread that it is called
 * from, so Quarkus's own pool is left to the health checks and the metrics. Thread-safe.
 */
final class RequestThreads {
  private static final Duration MAX_WAIT = Duration.ofSeconds(15);

  private final Vertx vertx;
  private final WorkerExecutor pool;
  private final FairQueue queue;

  RequestThreads(Vertx vertx, RequestKind kind, int threads) {
    this.vertx = vertx;
    this.pool =
        vertx.createSharedWorkerExecutor("http-" + kind.name().toLowerCase(Locale.ROOT), threads);
    this.queue = new FairQueue(threads);
  }

  /** Passes the request on when its turn comes, or refuses it if that takes too long. */
  void run(RoutingContext request, String address) {
    Context eventLoop = vertx.getOrCreateContext();
    Runnable start = () -> eventLoop.runOnContext(unused -> start(request));
    long timer =
        vertx.setTimer(
            MAX_WAIT.toMillis(),
            unused -> {
              if (queue.cancel(address, start)) {
                ProblemDocuments.send(Failures.busy(), request.response());
              }
            });
    request.addEndHandler(
        ended -> {
          vertx.cancelTimer(timer);
          queue.cancel(address, start);
        });
    queue.add(address, start);
  }

  /** The turn lasts as long as the work, even if the client hangs up. */
  private void start(RoutingContext request) {
    if (request.response().closed()) {
      queue.finished();
      return;
    }
    pool.executeBlocking(
            () -> {
              request.next();
              return true;
            },
            false)
        .onComplete(done -> queue.finished())
        .onFailure(request::fail);
  }
}
