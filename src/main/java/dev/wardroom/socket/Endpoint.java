package dev.wardroom.socket;

import dev.wardroom.platform.error.Failures;
import io.quarkus.websockets.next.OnClose;
import io.quarkus.websockets.next.OnError;
import io.quarkus.websockets.next.OnOpen;
import io.quarkus.websockets.next.UserData;
import io.quarkus.websockets.next.WebSocket;
import io.quarkus.websockets.next.WebSocketConnection;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.core.http.HttpClosedException;
import java.io.IOException;

/**
 * Handles a socket's opening and closing. Its frames bypass Quarkus, and go through {@code
 * NettySocket}.
 */
@WebSocket(path = "/ws/v1")
class Endpoint {
  private static final UserData.TypedKey<SocketLifecycle.OpenSocket> OPEN =
      new UserData.TypedKey<>("open");

  private final SocketLifecycle lifecycle;

  Endpoint(SocketLifecycle lifecycle) {
    this.lifecycle = lifecycle;
  }

  @OnOpen
  @NonBlocking
  void opened(WebSocketConnection connection) {
    Admission.Handshake handshake = connection.userData().get(Admission.HANDSHAKE);
    SocketLifecycle.OpenSocket open =
        lifecycle.open(handshake.upgrade().complete(connection), handshake);
    connection.userData().put(OPEN, open);
    open.startReading();
  }

  @OnError
  @NonBlocking
  void failed(WebSocketConnection connection, Throwable failure) {
    if (!(failure instanceof IOException || failure instanceof HttpClosedException)) {
      Failures.explain(failure);
    }
    connection.userData().get(OPEN).client.socket.abort();
  }

  @OnClose
  @NonBlocking
  void closed(WebSocketConnection connection) {
    connection.userData().get(OPEN).closed();
  }
}
