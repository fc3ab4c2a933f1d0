package dev.wardroom.account.sso;

import dev.wardroom.account.AccountError;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.PublicAddress;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.quarkus.oidc.AuthorizationCodeTokens;
import io.quarkus.oidc.runtime.OidcAuthenticationMechanism;
import io.quarkus.oidc.runtime.OidcUtils;
import io.quarkus.security.AuthenticationRedirectException;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.vertx.core.http.Cookie;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jose4j.jwt.consumer.InvalidJwtException;

/**
 * Runs the extension's authorization code flow, with PKCE and a nonce. It is called from the routes
 * instead of guarding them, because they answer 303 and lead every failure to the login page, and
 * because a login ends in a session row. Methods block on the provider.
 */
@Singleton
final class CodeFlow {
  private static final Logger LOG = Logger.getLogger(CodeFlow.class);

  /**
   * Each unfinished login has a cookie, and too many would make the browser's requests too long.
   */
  private static final int MAX_UNFINISHED_LOGINS = 8;

  /** A finished login, and the page that it began on. */
  record Finished(Grant grant, String next) {}

  private final OidcAuthenticationMechanism mechanism;
  private final IdentityProviderManager identityProviders;
  private final OidcProvider provider;
  private final SignedTokens signedTokens;
  private final IdentityReader identities;
  private final PublicAddress address;

  CodeFlow(
      OidcAuthenticationMechanism mechanism,
      IdentityProviderManager identityProviders,
      OidcProvider provider,
      SignedTokens signedTokens,
      IdentityReader identities,
      PublicAddress address) {
    this.mechanism = mechanism;
    this.identityProviders = identityProviders;
    this.provider = provider;
    this.signedTokens = signedTokens;
    this.identities = identities;
    this.address = address;
  }

  /**
   * Sets the login's cookie, and returns the provider's login URL. It first checks that the
   * provider is up, so that the user sees our message instead of a browser error.
   */
  String begin(RoutingContext request) {
    provider.checkConfigured();
    if (!provider.isReachable()) {
      throw provider.unavailable();
    }
    String tenant = selectTenant(request);
    provider.tenant(tenant);
    dropExcessLogins(request);
    try {
      ChallengeData redirect = OidcProvider.await(mechanism.getChallenge(request));
      // Its only header is the Location.
      return redirect.getHeaders().values().iterator().next();
    } catch (RuntimeException failure) {
      throw provider.unavailable("begin a login", failure);
    }
  }

  /** Exchanges the callback's code for verified tokens, or throws a {@link Problem}. */
  Finished finish(RoutingContext request) {
    if (unfinishedLogins(request).isEmpty()) {
      throw failed();
    }
    String tenant = selectTenant(request);
    provider.tenant(tenant);
    try {
      OidcProvider.await(mechanism.authenticate(request, identityProviders));
    } catch (AuthenticationRedirectException success) {
      // The extension ends a login by redirecting to the URL that began it.
      return finished(request, tenant, success.getRedirectUri());
    } catch (RuntimeException failure) {
      throw explain(OidcProvider.ofTokenRequest(failure), request);
    }
    throw failed();
  }

  private Finished finished(RoutingContext request, String tenant, String beganAt) {
    request.response().removeCookies(OidcUtils.SESSION_COOKIE_NAME + "_" + tenant, false);
    AuthorizationCodeTokens tokens =
        SessionRowsOnly.verifiedTokens(request).orElseThrow(CodeFlow::failed);
    signedTokens.refreshOldKeys(tenant, tokens.getIdToken());
    Jwt idToken = Jwt.read(tokens.getIdToken()).orElseThrow(CodeFlow::failed);
    return new Finished(
        new Grant(
            identities.ofLogin(tenant, idToken, tokens.getAccessToken()),
            true,
            new ProviderTokens(tokens.getIdToken(), tokens.getRefreshToken()),
            Grant.lifetimeOf(tokens)),
        ReturnPage.orHome(
            new QueryStringDecoder(beganAt)
                .parameters()
                .getOrDefault("next", List.of("/"))
                .get(0)));
  }

  private Problem explain(Throwable failure, RoutingContext request) {
    Optional<ProviderError> error = ProviderError.in(failure);
    if (error.filter(ProviderError::refusesClient).isPresent()) {
      return provider.refusedClient(error.get());
    }
    if (OidcProvider.isOutage(failure)) {
      return provider.unavailable("finish a login", failure);
    }
    // Anybody can put an error in the URL, so it is only a warning, and only a known one is logged.
    String reported = request.request().getParam("error", "");
    if (ProviderError.CLIENT_REFUSED.contains(reported)) {
      warn("A browser came back from the provider with the error " + reported + ".");
      return provider.misconfigured();
    }
    if (failure.getCause() != null
        && failure.getCause().getCause() instanceof InvalidJwtException invalid) {
      warn("The provider's ID token was refused: " + reasonOf(invalid));
    } else if (error.filter(found -> !found.endsLogin()).isPresent()) {
      warn("The provider refused a token request: " + error.get().getMessage());
    }
    return failed();
  }

  /** The exception's own message quotes the token. */
  private static String reasonOf(InvalidJwtException invalid) {
    return invalid.getErrorDetails().stream()
        .map(detail -> detail.getErrorMessage())
        .findFirst()
        .filter(message -> !message.contains("eyJ"))
        .orElse("it is not signed with one of the provider's public keys.");
  }

  private static void warn(String message) {
    if (Failures.shouldLog("provider: login refused")) {
      LOG.warn(message);
    }
  }

  private String selectTenant(RoutingContext request) {
    boolean tls = address.own(request.request(), "/").getScheme().equals("https");
    String tenant = tls ? OidcTenants.BROWSERS_TLS : OidcTenants.BROWSERS;
    request.put(OidcUtils.TENANT_ID_ATTRIBUTE, tenant);
    return tenant;
  }

  private static void dropExcessLogins(RoutingContext request) {
    List<Cookie> unfinished = unfinishedLogins(request);
    if (unfinished.size() >= MAX_UNFINISHED_LOGINS) {
      unfinished.forEach(
          cookie -> cookie.setValue("").setMaxAge(0).setPath(OidcTenants.COOKIE_PATH));
    }
  }

  private static List<Cookie> unfinishedLogins(RoutingContext request) {
    return request.request().cookies().stream()
        .filter(cookie -> cookie.getName().startsWith(OidcUtils.STATE_COOKIE_NAME + "_"))
        .toList();
  }

  private static Problem failed() {
    return new Problem(
        AccountError.SSO_FAILED,
        "not-completed",
        "The login was cancelled, took too long, or was refused.");
  }
}
