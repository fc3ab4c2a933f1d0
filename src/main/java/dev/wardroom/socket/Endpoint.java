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

/** A socket's opening and closing. Its frames go through {@link FrameGate} and {@link Wire}. */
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
    Clients.Open open = clients.open(client, pass.gate());
    connection.userData().put(OPEN, open);
    pass.gate().open(pass.channel(), open.target);
  }

  @OnError
  @NonBlocking
  void failed(WebSocketConnection connection, Throwable failure) {
    if (!(failure instanceof IOException || failure instanceof HttpClosedException)) {
      Failures.explain(failure);
    }
    of(connection).client.wire.cut();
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
