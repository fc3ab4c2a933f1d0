package dev.wardroom.account.session;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Proxies;
import dev.wardroom.rules.Player;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import java.util.Objects;
import java.util.Optional;

/** Whoever sent the HTTP request being served. */
@RequestScoped
public class Caller {
  private final RoutingContext context;
  private final Authenticator authenticator;
  private final Proxies proxies;

  Caller(RoutingContext context, Authenticator authenticator, Proxies proxies) {
    this.context = context;
    this.authenticator = authenticator;
    this.proxies = proxies;
  }

  /**
   * A wrong bearer token and a banned player are refused. A stale cookie counts as none, as its
   * sender cannot drop it.
   */
  public Optional<Session> session() {
    Optional<Session> session = authenticator.find(request());
    if (session.isEmpty() && Credential.bearer(request()).isPresent()) {
      throw Credential.refused();
    }
    return session;
  }

  /** For what anybody may do, which a banned player does as nobody. */
  public Optional<Session> sessionUnlessBanned() {
    try {
      return session();
    } catch (Problem refusal) {
      if (refusal.is(ErrorCode.BANNED)) {
        return Optional.empty();
      }
      throw refusal;
    }
  }

  /** So that a banned player is not one click from being somebody else. */
  public void checkNotBanned() {
    authenticator.find(request());
  }

  public Optional<Player> player() {
    return sessionUnlessBanned().map(Session::player);
  }

  public Session requireSession() {
    return session().orElseThrow(Credential::missing);
  }

  public Player requirePlayer() {
    return requireSession().player();
  }

  public Session require(Access access) {
    return access.check(requireSession());
  }

  public String address() {
    return proxies.clientOf(context.request());
  }

  public HttpServerRequest request() {
    return context.request();
  }

  /** A name for the session that this request opens, by which its owner will know it. */
  public String device() {
    return Devices.describe(Objects.toString(context.request().getHeader("User-Agent"), ""));
  }
}
