package dev.wardroom.platform.http.admission;

import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.http.ProblemDocuments;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Locale;

/**
 * The thread pool for one kind of request. A resource runs on the worker thread that calls it,
 * which leaves Quarkus's own pool free for health checks and metrics. Thread-safe.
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

  void awaitIdle(long deadline) throws InterruptedException {
    queue.awaitIdle(deadline);
  }

  /** Holds the slot until the work ends, even if the client disconnects. */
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
