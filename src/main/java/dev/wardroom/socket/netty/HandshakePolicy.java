package dev.wardroom.socket.netty;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.ProblemDocuments;
import io.quarkus.vertx.http.HttpServerOptionsCustomizer;
import io.quarkus.websockets.next.HttpUpgradeCheck;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.Priority;
import jakarta.inject.Singleton;

/**
 * Restricts handshakes to RFC 6455 with no extensions. Compression would cost more than everything
 * else that a socket does, and would let a small frame inflate far past the size limit.
 */
@Singleton
@Priority(-1) // After the framework's own customizer, so that no setting turns compression on.
final class HandshakePolicy implements HttpServerOptionsCustomizer, HttpUpgradeCheck {
  private static final String VERSION = "Sec-WebSocket-Version";

  @Override
  public void customizeHttpServer(HttpServerOptions options) {
    options
        .setPerMessageWebSocketCompressionSupported(false)
        .setPerFrameWebSocketCompressionSupported(false);
  }

  @Override
  public void customizeHttpsServer(HttpServerOptions options) {
    customizeHttpServer(options);
  }

  @Override
  public void customizeDomainSocketServer(HttpServerOptions options) {
    customizeHttpServer(options);
  }

  /** Without a version, Netty would speak an early draft that has other framing and no masks. */
  @Override
  public Uni<CheckResult> perform(HttpUpgradeContext upgrade) {
    HttpServerRequest request = upgrade.httpRequest();
    if (request.getHeader(VERSION) != null || request.getHeader("Upgrade") == null) {
      return CheckResult.permitUpgrade();
    }
    // Quarkus's own rejection has no body, so we send the response ourselves and never complete the
    // check.
    ProblemDocuments.send(
        new Problem(
            ErrorCode.BAD_VALUE,
            "websocket-version",
            "A socket's handshake needs \"Sec-WebSocket-Version: 13\"."),
        request.response().putHeader(VERSION, "13"));
    return Uni.createFrom().nothing();
  }
}
