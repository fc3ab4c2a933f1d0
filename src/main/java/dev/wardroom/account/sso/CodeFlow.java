package dev.wardroom.account.sso;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jwt.JWT;
import com.nimbusds.jwt.JWTParser;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.AuthorizationGrant;
import com.nimbusds.oauth2.sdk.ErrorObject;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.OAuth2Error;
import com.nimbusds.oauth2.sdk.RefreshTokenGrant;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.oauth2.sdk.token.RefreshToken;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.LogoutRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import dev.wardroom.platform.error.Problem;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The OpenID Connect authorization code flow with PKCE, and token refresh. Methods block on the
 * provider.
 */
@Singleton
final class CodeFlow {
  private static final Logger LOG = Logger.getLogger(CodeFlow.class);
  private static final Duration DEFAULT_TOKEN_LIFETIME = Duration.ofMinutes(5);

  /**
   * What the provider granted.
   *
   * @param identity null where a renewal brought no ID token
   */
  record Granted(@Nullable Identity identity, ProviderTokens tokens, Duration lifetime) {}

  private final OidcProvider provider;
  private final OidcSettings settings;
  private final ClientID client;

  CodeFlow(OidcProvider provider, OidcSettings settings) {
    this.provider = provider;
    this.settings = settings;
    this.client = new ClientID(settings.clientId());
  }

  /**
   * Returns the provider's login URL. It first checks that the provider is up, so that the user
   * sees our message instead of a browser error.
   */
  URI begin(LoginAttempt attempt, URI callback) {
    if (!provider.isReachable()) {
      throw provider.unavailable();
    }
    return new AuthenticationRequest.Builder(
            ResponseType.CODE, new Scope("openid", "profile"), client, callback)
        .endpointURI(provider.metadata().getAuthorizationEndpointURI())
        .state(new State(attempt.state()))
        .nonce(new Nonce(attempt.nonce()))
        .codeChallenge(new CodeVerifier(attempt.verifier()), CodeChallengeMethod.S256)
        .build()
        .toURI();
  }

  /** Exchanges the code for tokens, or returns empty if the provider rejects it. */
  Optional<Granted> finish(LoginAttempt attempt, String code, URI callback) {
    return exchange(
            new AuthorizationCodeGrant(
                new AuthorizationCode(code), callback, new CodeVerifier(attempt.verifier())),
            new Nonce(attempt.nonce()),
            new ProviderTokens("", null))
        .filter(granted -> granted.identity() != null);
  }

  /** Refreshes the tokens, or returns empty if the login has ended at the provider. */
  Optional<Granted> renew(ProviderTokens current) {
    return Optional.ofNullable(current.refresh())
        .flatMap(token -> exchange(new RefreshTokenGrant(new RefreshToken(token)), null, current));
  }

  /** Returns the provider's logout URL, if it has one. */
  Optional<URI> logoutPage(ProviderTokens current, URI home) {
    try {
      JWT idToken = JWTParser.parse(current.id());
      return Optional.ofNullable(provider.metadata().getEndSessionEndpointURI())
          .map(endpoint -> new LogoutRequest(endpoint, idToken, home, null).toURI());
    } catch (ParseException | Problem unusable) {
      return Optional.empty();
    }
  }

  private Optional<Granted> exchange(
      AuthorizationGrant grant, @Nullable Nonce nonce, ProviderTokens current) {
    URI endpoint = provider.toInternalUrl(provider.metadata().getTokenEndpointURI());
    HTTPRequest request =
        settings
            .clientSecret()
            .map(
                secret ->
                    new TokenRequest.Builder(
                        endpoint, new ClientSecretBasic(client, new Secret(secret)), grant))
            .orElseGet(() -> new TokenRequest.Builder(endpoint, client, grant))
            .build()
            .toHTTPRequest();
    request.setConnectTimeout(OidcProvider.TIMEOUT_MS);
    request.setReadTimeout(OidcProvider.TIMEOUT_MS);
    try {
      TokenResponse response = OIDCTokenResponseParser.parse(request.send());
      if (response instanceof OIDCTokenResponse success) {
        return Optional.of(read(success.getOIDCTokens(), nonce, current));
      }
      ErrorObject error = response.toErrorResponse().getErrorObject();
      if (OAuth2Error.INVALID_GRANT.equals(error)) {
        return Optional.empty();
      }
      LOG.warnf(
          "The provider refused a token request: %d %s",
          error.getHTTPStatusCode(), error.getCode());
    } catch (BadJOSEException e) {
      LOG.warnf("The provider's ID token was refused: %s", e.getMessage());
      return Optional.empty();
    } catch (IOException | JOSEException | ParseException | GeneralException e) {
      LOG.debugf("A token request failed: %s", e.getClass());
    }
    throw provider.unavailable();
  }

  private Granted read(OIDCTokens tokens, @Nullable Nonce nonce, ProviderTokens current)
      throws BadJOSEException, JOSEException, ParseException {
    long seconds = tokens.getAccessToken().getLifetime();
    Duration lifetime = seconds > 0 ? Duration.ofSeconds(seconds) : DEFAULT_TOKEN_LIFETIME;
    String refresh =
        tokens.getRefreshToken() == null ? current.refresh() : tokens.getRefreshToken().getValue();
    if (tokens.getIDToken() == null) {
      return new Granted(null, new ProviderTokens(current.id(), refresh), lifetime);
    }
    new IDTokenValidator(provider.issuer(), client, provider.keys(), null)
        .validate(tokens.getIDToken(), nonce);
    Identity identity =
        Identity.of(
            tokens.getIDToken().getJWTClaimsSet(),
            claimsOf(tokens.getAccessToken().getValue()),
            settings.rolesClaim());
    return new Granted(identity, new ProviderTokens(tokens.getIDTokenString(), refresh), lifetime);
  }

  /**
   * Returns an access token's claims, if it is a JWT. It came directly from the provider, so it is
   * not verified.
   */
  private static Map<String, Object> claimsOf(String accessToken) {
    try {
      return SignedJWT.parse(accessToken).getJWTClaimsSet().getClaims();
    } catch (ParseException opaque) {
      return Map.of();
    }
  }
}
