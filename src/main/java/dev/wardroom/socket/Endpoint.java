package dev.wardroom.socket;

import dev.wardroom.platform.Failures;
import io.quarkus.websockets.next.OnBinaryMessage;
import io.quarkus.websockets.next.OnClose;
import io.quarkus.websockets.next.OnError;
import io.quarkus.websockets.next.OnOpen;
import io.quarkus.websockets.next.OnTextMessage;
import io.quarkus.websockets.next.UserData;
import io.quarkus.websockets.next.WebSocket;
import io.quarkus.websockets.next.WebSocketConnection;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClosedException;
import java.io.IOException;

/**
 * The socket's callbacks. Each returns at once, as the framework queues without bound behind a slow
 * one.
 */
@WebSocket(path = "/ws/v1")
class Endpoint {
  private static final UserData.TypedKey<Clients.Open> OPEN = new UserData.TypedKey<>("open");

  private final Clients clients;

  Endpoint(Clients clients) {
    this.clients = clients;
  }

  @OnOpen
  @NonBlocking
  void opened(WebSocketConnection connection) {
    Admission.Pass pass = connection.userData().get(Admission.PASS);
    Client client =
        new Client(
            new Wire(connection, pass.channel()), pass.session(), pass.address(), pass.linkBase());
    connection.userData().put(OPEN, clients.open(client, pass.channel()));
  }

  @OnTextMessage
  @NonBlocking
  void text(WebSocketConnection connection, String message) {
    of(connection).inbox.receive(message);
  }

  @OnBinaryMessage
  @NonBlocking
  void binary(WebSocketConnection connection, Buffer message) {
    of(connection).client.wire.close(Closure.BINARY);
  }

  @OnError
  @NonBlocking
  void failed(WebSocketConnection connection, Throwable failure) {
    Wire wire = of(connection).client.wire;
    if (String.valueOf(failure.getMessage()).contains("max message size")) {
      wire.close(Closure.TOO_LARGE); // Vert.x has no type for a message of too many fragments.
    } else {
      if (!(failure instanceof IOException || failure instanceof HttpClosedException)) {
        Failures.explain(failure);
      }
      wire.cut();
    }
  }

  @OnClose
  @NonBlocking
  void closed(WebSocketConnection connection) {
    clients.closed(of(connection));
  }

  private static Clients.Open of(WebSocketConnection connection) {
    return connection.userData().get(OPEN);
  }
}
