package dev.wardroom.account.session;

import io.quarkus.runtime.BlockingOperationControl;
import io.quarkus.security.identity.AuthenticationRequestContext;
import io.quarkus.security.identity.IdentityProvider;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.identity.request.BaseAuthenticationRequest;
import io.quarkus.security.runtime.QuarkusPrincipal;
import io.quarkus.security.runtime.QuarkusSecurityIdentity;
import io.quarkus.vertx.http.runtime.security.HttpSecurityUtils;
import io.quarkus.vertx.http.runtime.security.QuarkusHttpUser;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Optional;

/**
 * Turns a request's token into a {@link SecurityIdentity}. Its principal is named by the player's
 * id, it has the {@link Roles} that the player holds, and it carries the {@link Session}. A
 * missing, unknown or banned token fails with a {@code Problem}. Thread-safe.
 */
@Singleton
public final class SessionIdentityProvider
    implements IdentityProvider<SessionIdentityProvider.Request> {
  private static final String SESSION = "wardroom.session";

  /** Asks for the identity behind an HTTP request's bearer token or session cookies. */
  public static final class Request extends BaseAuthenticationRequest {
    private final RoutingContext routing;

    Request(RoutingContext routing) {
      this.routing = routing;
    }
  }

  private final Authenticator authenticator;

  SessionIdentityProvider(Authenticator authenticator) {
    this.authenticator = authenticator;
  }

  /** Returns the identity's session, or nothing if it is anonymous. */
  public static Optional<Session> sessionOf(SecurityIdentity identity) {
    return Optional.ofNullable(identity.getAttribute(SESSION));
  }

  /**
   * Takes an identity that has a session off its request. Call it before an upgrade: WebSockets
   * Next otherwise keeps the whole request for as long as the socket is open, which raises a
   * socket's heap from 11 to 17 kB (a class histogram with 1,000 idle sockets).
   */
  public static void detachFromRequest(SecurityIdentity identity) {
    RoutingContext routing = HttpSecurityUtils.getRoutingContextAttribute(identity);
    routing.clearUser();
    routing.remove(QuarkusHttpUser.DEFERRED_IDENTITY_KEY);
  }

  @Override
  public Class<Request> getRequestType() {
    return Request.class;
  }

  /**
   * Does not use {@code context.runBlocking}, which would move a socket's handshake to Quarkus's
   * general worker pool. That pool has no limits of ours, and health checks need it.
   */
  @Override
  public Uni<SecurityIdentity> authenticate(Request request, AuthenticationRequestContext context) {
    HttpServerRequest http = request.routing.request();
    Uni<Session> session =
        BlockingOperationControl.isBlockingAllowed() ? onThisThread(http) : offTheEventLoop(http);
    return session.map(found -> identityOf(found, request.routing));
  }

  /**
   * A route's request is already on a thread of its {@code RequestKind}. It must stay there,
   * because the limits on that kind count it only until the thread returns.
   */
  private Uni<Session> onThisThread(HttpServerRequest request) {
    return Uni.createFrom()
        .item(() -> authenticator.find(request).orElseThrow(Credential::refused));
  }

  private Uni<Session> offTheEventLoop(HttpServerRequest request) {
    Context eventLoop = Vertx.currentContext();
    return Uni.createFrom()
        .completionStage(
            () -> authenticator.admitWhile(() -> !request.response().closed(), request))
        .emitOn(task -> eventLoop.runOnContext(unused -> task.run()));
  }

  private static SecurityIdentity identityOf(Session session, RoutingContext routing) {
    QuarkusSecurityIdentity.Builder identity =
        QuarkusSecurityIdentity.builder()
            .setPrincipal(new QuarkusPrincipal(session.player().id()))
            .addAttribute(SESSION, session)
            .addAttribute(HttpSecurityUtils.ROUTING_CONTEXT_ATTRIBUTE, routing);
    for (Access rule : Access.values()) {
      if (rule.allows(session)) {
        identity.addRole(rule.id());
      }
    }
    return identity.build();
  }
}
