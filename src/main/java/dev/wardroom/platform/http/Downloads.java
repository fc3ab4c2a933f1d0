package dev.wardroom.platform.http;

import dev.wardroom.platform.Meters;
import dev.wardroom.platform.concurrent.SharedPool;
import dev.wardroom.platform.concurrent.Threads;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.rules.Explanation.Term;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.AsyncResponse;
import java.time.Duration;
import java.util.concurrent.Executor;

/**
 * Streams downloads with backpressure. The next chunk is generated only when the last has been
 * written, so a slow reader holds one chunk and no thread, connection or transaction. Thread-safe.
 */
@Singleton
public final class Downloads {
  private static final Rate EXPORTS =
      new Rate("exports", 120, Duration.ofMinutes(10), "exports from this address");
  private static final int MAX_PER_ADDRESS = 32;
  private static final int MAX_PER_NODE = 96;

  /** All downloads share one thread. The quota bounds its queue. */
  private final Executor generator;

  private final Vertx vertx;
  private final Proxies proxies;
  private final RateLimits limits;
  private final Quota quota;

  Downloads(Vertx vertx, Proxies proxies, RateLimits limits, SharedPool sharedPool) {
    this.generator = sharedPool.limitedTo(1, Integer.MAX_VALUE);
    this.vertx = vertx;
    this.proxies = proxies;
    this.limits = limits;
    this.quota =
        new Quota(new Term("download", "downloads"), MAX_PER_ADDRESS, MAX_PER_NODE, limits);
    Meters.gauge("http.downloads", "Downloads under way", quota::inUse);
  }

  /**
   * Sends the file as the response. A failure before the first byte becomes an error response. A
   * later one resets the connection, so that no client mistakes a partial file for a complete one.
   *
   * @param answer is resumed at the end. A resource cannot return a {@code Uni} instead, because
   *     Quarkus fails on one whose response has ended before it could add its close handler
   */
  public void send(HttpServerRequest request, AsyncResponse answer, Download download) {
    String address = proxies.clientOf(request);
    RateLimits.Allowance exports = limits.of(EXPORTS, address);
    exports.check();
    quota.take(address);
    exports.trySpend();
    Transfer transfer = new Transfer(request, download, vertx.getOrCreateContext());
    transfer
        .ended
        .future()
        .onComplete(
            ended -> {
              quota.release(address);
              if (ended.failed()) {
                answer.resume(ended.cause());
              } else {
                answer.resume((Object) null);
              }
            });
    transfer.step();
  }

  private final class Transfer {
    final Promise<Void> ended = Promise.promise();
    private final HttpServerRequest request;
    private final HttpServerResponse response;
    private final Download download;
    private final Context eventLoop;

    Transfer(HttpServerRequest request, Download download, Context eventLoop) {
      this.request = request;
      this.response = request.response();
      this.download = download;
      this.eventLoop = eventLoop;
    }

    void step() {
      Future.fromCompletionStage(Threads.call(generator, download::nextChunk), eventLoop)
          .onComplete(this::write, this::fail);
    }

    private void write(Buffer chunk) {
      if (response.closed() || response.ended()) {
        ended.tryComplete();
        return;
      }
      boolean first = !response.headWritten();
      if (first) {
        response
            .putHeader("Content-Type", download.mediaType)
            .putHeader("Content-Disposition", "attachment; filename=\"" + download.fileName + "\"");
      }
      Future<Void> written;
      boolean last = download.isFinished() || request.method().equals(HttpMethod.HEAD);
      if (first && download.isFinished()) {
        written = PacedWriter.send(response, chunk);
      } else {
        if (first) {
          response.setChunked(true);
        }
        written =
            PacedWriter.write(response, chunk)
                .compose(unused -> last ? end() : Future.succeededFuture());
      }
      written.onComplete(
          result -> {
            // A write fails only when the reader has gone.
            if (last || result.failed()) {
              ended.tryComplete();
            } else {
              step();
            }
          });
    }

    /**
     * HTTP/1.0 has no chunked encoding, so closing marks the end, even if the client asked for
     * keep-alive.
     */
    private Future<Void> end() {
      return request.version() == HttpVersion.HTTP_1_0
          ? response.end().compose(sent -> request.connection().close())
          : response.end();
    }

    private void fail(Throwable failure) {
      if (response.headWritten()) {
        Meters.refused(Failures.explain(failure));
        // ConnectionGuard has set SO_LINGER to 0, so this close sends a reset.
        request.connection().close().onComplete(closed -> ended.tryComplete());
      } else {
        ended.tryFail(Failures.explain(failure));
      }
    }
  }
}
