package dev.wardroom.account.session;

import dev.wardroom.account.AccountError;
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
   * Returns the caller's session, if any. An invalid bearer token or a banned player is refused. An
   * expired cookie is ignored, because a page cannot remove an HttpOnly cookie.
   */
  public Optional<Session> session() {
    Optional<Session> session = authenticator.find(request());
    if (session.isEmpty() && Credential.bearer(request()).isPresent()) {
      throw Credential.refused();
    }
    return session;
  }

  /** For public routes, where a banned player counts as not logged in. */
  public Optional<Session> sessionUnlessBanned() {
    try {
      return session();
    } catch (Problem refusal) {
      if (refusal.is(AccountError.BANNED)) {
        return Optional.empty();
      }
      throw refusal;
    }
  }

  /** Throws if the caller is banned, so that they cannot simply continue as a new guest. */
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

  /** Returns a label such as "Firefox on Linux" for the session that this request opens. */
  public String device() {
    return Devices.describe(Objects.toString(context.request().getHeader("User-Agent"), ""));
  }
}
