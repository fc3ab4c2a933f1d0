package dev.wardroom.account.session;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.ProblemDocuments;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.identity.request.AnonymousAuthenticationRequest;
import io.quarkus.security.identity.request.AuthenticationRequest;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticationMechanism;
import io.quarkus.vertx.http.runtime.security.QuarkusHttpUser;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Set;

/**
 * Authenticates a request by its bearer token or its session cookies. Authentication is lazy: this
 * runs at most once for a request, and only if a route or a handshake asks who the caller is.
 * Thread-safe.
 */
@Singleton
final class SessionAuthenticationMechanism implements HttpAuthenticationMechanism {

  /**
   * An unknown bearer token is refused. An expired cookie makes the caller anonymous, because a
   * page cannot remove an HttpOnly cookie. The result is never null, so Quarkus tries no other
   * mechanism: only a {@link Session} opens a route.
   */
  @Override
  public Uni<SecurityIdentity> authenticate(
      RoutingContext context, IdentityProviderManager identities) {
    // Whoever asked for the identity answers a failure. This handler would send a second answer.
    context.remove(QuarkusHttpUser.AUTH_FAILURE_HANDLER);
    HttpServerRequest request = context.request();
    return identities
        .authenticate(new SessionIdentityProvider.Request(context))
        .onFailure(failure -> isUnauthenticated(failure) && Credential.bearer(request).isEmpty())
        .recoverWithUni(() -> identities.authenticate(AnonymousAuthenticationRequest.INSTANCE))
        .invoke(
            identity ->
                ExpectedPlayer.check(
                    request,
                    SessionIdentityProvider.sessionOf(identity)
                        .map(session -> session.player().id())));
  }

  @Override
  public Uni<ChallengeData> getChallenge(RoutingContext context) {
    return Uni.createFrom().item(new ChallengeData(401, "WWW-Authenticate", "Bearer"));
  }

  @Override
  public Uni<Boolean> sendChallenge(RoutingContext context) {
    ProblemDocuments.send(Credential.missing(), context.response());
    return Uni.createFrom().item(true);
  }

  @Override
  public Set<Class<? extends AuthenticationRequest>> getCredentialTypes() {
    return Set.of(SessionIdentityProvider.Request.class);
  }

  /** Comes before the mechanisms of Quarkus's extensions, which have the default or just above. */
  @Override
  public int getPriority() {
    return 2 * DEFAULT_PRIORITY;
  }

  private static boolean isUnauthenticated(Throwable failure) {
    return failure instanceof Problem problem && problem.is(ErrorCode.UNAUTHENTICATED);
  }
}
