package dev.wardroom.account.sso;

import io.quarkus.oidc.AuthorizationCodeTokens;
import io.quarkus.oidc.OidcRequestContext;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.oidc.TokenStateManager;
import io.quarkus.security.AuthenticationFailedException;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.Priority;
import jakarta.enterprise.inject.Alternative;
import jakarta.inject.Singleton;
import java.util.Optional;

/**
 * Takes a finished login's tokens from the extension, and lets it keep no session of its own. It
 * would keep that in a cookie, and logouts in each node's memory. A session row holds on all nodes.
 */
@Singleton
@Alternative
@Priority(1)
final class SessionRowsOnly implements TokenStateManager {
  private static final String TOKENS = SessionRowsOnly.class.getName();

  /** The tokens of the login that this request finished, once the extension has verified them. */
  static Optional<AuthorizationCodeTokens> verifiedTokens(RoutingContext request) {
    return Optional.ofNullable(request.get(TOKENS));
  }

  @Override
  public Uni<String> createTokenState(
      RoutingContext request,
      OidcTenantConfig tenant,
      AuthorizationCodeTokens tokens,
      OidcRequestContext<String> blocking) {
    request.put(TOKENS, tokens);
    return Uni.createFrom().item("");
  }

  @Override
  public Uni<AuthorizationCodeTokens> getTokens(
      RoutingContext request,
      OidcTenantConfig tenant,
      String state,
      OidcRequestContext<AuthorizationCodeTokens> blocking) {
    return Uni.createFrom().failure(new AuthenticationFailedException());
  }

  @Override
  public Uni<Void> deleteTokens(
      RoutingContext request,
      OidcTenantConfig tenant,
      String state,
      OidcRequestContext<Void> blocking) {
    return Uni.createFrom().voidItem();
  }
}
