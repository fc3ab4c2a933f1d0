package dev.wardroom.account;

import dev.wardroom.platform.http.ApiGate;
import dev.wardroom.rules.Player;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import java.util.Optional;

/** Whoever sent the HTTP request being served. */
@RequestScoped
public class Caller {
  private final RoutingContext context;
  private final Sessions sessions;

  Caller(RoutingContext context, Sessions sessions) {
    this.context = context;
    this.sessions = sessions;
  }

  /**
   * A wrong bearer token is refused. A stale cookie counts as none, as its sender cannot drop it.
   */
  public Optional<Session> session() {
    return Credential.of(context.request())
        .flatMap(
            credential -> {
              Optional<Session> session = sessions.find(credential.token());
              if (session.isEmpty() && credential.bearer()) {
                throw Credential.refused();
              }
              return session;
            });
  }

  public Optional<Player> player() {
    return session().map(Session::player);
  }

  public Session requireSession() {
    return session().orElseThrow(Credential::missing);
  }

  public Player requirePlayer() {
    return requireSession().player();
  }

  public String address() {
    return ApiGate.addressOf(context.request());
  }

  public HttpServerRequest request() {
    return context.request();
  }
}
