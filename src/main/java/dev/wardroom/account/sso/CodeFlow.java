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
 * A browser's login by the authorization code flow with PKCE, and its renewal. Methods wait for the
 * provider.
 */
@Singleton
public final class CodeFlow {
  private static final Logger LOG = Logger.getLogger(CodeFlow.class);
  private static final Duration USUAL_TOKEN_LIFE = Duration.ofMinutes(5);

  /**
   * What the provider granted.
   *
   * @param identity null where a renewal brought no ID token
   */
  public record Granted(@Nullable Identity identity, ProviderTokens tokens, Duration life) {}

  private final Provider provider;
  private final OidcSettings settings;
  private final ClientID client;

  CodeFlow(Provider provider, OidcSettings settings) {
    this.provider = provider;
    this.settings = settings;
    this.client = new ClientID(settings.clientId());
  }

  /**
   * Where to send the browser. Better our own message than a browser's error page, so it asks
   * first.
   */
  public URI begin(LoginAttempt attempt, URI callback) {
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

  /** Nothing if the provider does not honour the code. */
  public Optional<Granted> finish(LoginAttempt attempt, String code, URI callback) {
    return exchange(
            new AuthorizationCodeGrant(
                new AuthorizationCode(code), callback, new CodeVerifier(attempt.verifier())),
            new Nonce(attempt.nonce()),
            new ProviderTokens("", null))
        .filter(granted -> granted.identity() != null);
  }

  /** Nothing if the login has ended at the provider. */
  public Optional<Granted> renew(ProviderTokens held) {
    return Optional.ofNullable(held.refresh())
        .flatMap(token -> exchange(new RefreshTokenGrant(new RefreshToken(token)), null, held));
  }

  /** Where a browser ends its login at the provider, if it has such a page. */
  public Optional<URI> logoutPage(ProviderTokens held, URI home) {
    try {
      JWT idToken = JWTParser.parse(held.id());
      return Optional.ofNullable(provider.metadata().getEndSessionEndpointURI())
          .map(endpoint -> new LogoutRequest(endpoint, idToken, home, null).toURI());
    } catch (ParseException | Problem unusable) {
      return Optional.empty();
    }
  }

  private Optional<Granted> exchange(
      AuthorizationGrant grant, @Nullable Nonce nonce, ProviderTokens held) {
    URI endpoint = provider.fromInside(provider.metadata().getTokenEndpointURI());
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
    request.setConnectTimeout(Provider.TIMEOUT_MS);
    request.setReadTimeout(Provider.TIMEOUT_MS);
    try {
      TokenResponse response = OIDCTokenResponseParser.parse(request.send());
      if (response instanceof OIDCTokenResponse success) {
        return Optional.of(read(success.getOIDCTokens(), nonce, held));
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

  private Granted read(OIDCTokens tokens, @Nullable Nonce nonce, ProviderTokens held)
      throws BadJOSEException, JOSEException, ParseException {
    long seconds = tokens.getAccessToken().getLifetime();
    Duration life = seconds > 0 ? Duration.ofSeconds(seconds) : USUAL_TOKEN_LIFE;
    String refresh =
        tokens.getRefreshToken() == null ? held.refresh() : tokens.getRefreshToken().getValue();
    if (tokens.getIDToken() == null) {
      return new Granted(null, new ProviderTokens(held.id(), refresh), life);
    }
    new IDTokenValidator(provider.issuer(), client, provider.keys(), null)
        .validate(tokens.getIDToken(), nonce);
    Identity identity =
        Identity.of(
            tokens.getIDToken().getJWTClaimsSet(),
            claimsOf(tokens.getAccessToken().getValue()),
            settings.rolesClaim());
    return new Granted(identity, new ProviderTokens(tokens.getIDTokenString(), refresh), life);
  }

  /** It came straight from the provider, so it needs no checking. It need not be a JWT. */
  private static Map<String, Object> claimsOf(String accessToken) {
    try {
      return SignedJWT.parse(accessToken).getJWTClaimsSet().getClaims();
    } catch (ParseException opaque) {
      return Map.of();
    }
  }
}
