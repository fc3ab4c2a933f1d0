package dev.wardroom.socket;

import dev.wardroom.platform.error.Failures;
import io.quarkus.websockets.next.OnClose;
import io.quarkus.websockets.next.OnError;
import io.quarkus.websockets.next.OnOpen;
import io.quarkus.websockets.next.OnTextMessage;
import io.quarkus.websockets.next.UserData;
import io.quarkus.websockets.next.WebSocket;
import io.quarkus.websockets.next.WebSocketConnection;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.core.http.HttpClosedException;
import java.io.IOException;

/**
 * The game's socket. The callbacks run on the socket's event loop, behind the limits that {@code
 * FrameGuard} enforces.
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

  @OnTextMessage
  @NonBlocking
  void received(WebSocketConnection connection, String text) {
    connection.userData().get(OPEN).receive(text);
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
