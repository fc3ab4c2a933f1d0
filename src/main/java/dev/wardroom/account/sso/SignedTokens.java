package dev.wardroom.account.sso;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.openid.connect.sdk.claims.LogoutTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.validators.LogoutTokenValidator;
import jakarta.inject.Singleton;
import java.text.ParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Verifies the identity provider's access and logout tokens locally, by their signatures. */
@Singleton
final class SignedTokens {
  private static final JOSEObjectType ACCESS_TOKEN = new JOSEObjectType("at+jwt");

  /**
   * A logout of one session at the provider, or of all the user's sessions if {@code login} is
   * null.
   */
  record Logout(String issuer, @Nullable String subject, @Nullable String login) {}

  private interface Check<T> {
    T of(SignedJWT token) throws BadJOSEException, JOSEException, ParseException;
  }

  private final OidcProvider provider;
  private final OidcSettings settings;

  SignedTokens(OidcProvider provider, OidcSettings settings) {
    this.provider = provider;
    this.settings = settings;
  }

  /** Returns the identity in an access token, or empty if the token is invalid. */
  Optional<Identity> bearer(String text) {
    return check(
        text,
        token -> {
          var claims =
              new DefaultJWTClaimsVerifier<SecurityContext>(
                  settings.audience(), null, Set.of("sub", "exp"));
          claims.setMaxClockSkew(0);
          var processor = new DefaultJWTProcessor<SecurityContext>();
          processor.setJWSTypeVerifier(
              new DefaultJOSEObjectTypeVerifier<>(JOSEObjectType.JWT, ACCESS_TOKEN, null));
          processor.setJWSKeySelector(provider.keys());
          processor.setJWTClaimsSetVerifier(claims);
          JWTClaimsSet checked = processor.process(token, null);
          // ID and logout tokens have the same signer and audience, but can leak through URLs and
          // forms.
          if (!isAccessToken(token, checked)) {
            throw new BadJOSEException("not an access token");
          }
          return Identity.of(checked, Map.of(), settings.rolesClaim());
        });
  }

  /** Returns the contents of a back-channel logout token, or empty if the token is invalid. */
  Optional<Logout> logout(String text) {
    return check(
        text,
        token -> {
          // Any audience is accepted, because API clients log in under client ids of their own.
          List<String> audience = token.getJWTClaimsSet().getAudience();
          String client =
              audience.isEmpty() || audience.contains(settings.clientId())
                  ? settings.clientId()
                  : audience.get(0);
          LogoutTokenClaimsSet claims =
              new LogoutTokenValidator(
                      provider.issuer(), new ClientID(client), false, provider.keys(), null)
                  .validate(token);
          return new Logout(
              claims.getIssuer().getValue(),
              claims.getStringClaim("sub"),
              claims.getStringClaim("sid"));
        });
  }

  private static boolean isAccessToken(SignedJWT token, JWTClaimsSet claims) {
    return ACCESS_TOKEN.equals(token.getHeader().getType())
        || "Bearer".equals(claims.getClaim("typ"))
        || (claims.getClaim("typ") == null
            && (claims.getClaim("scope") != null || claims.getClaim("scp") != null));
  }

  private static SignedJWT parse(String text) throws ParseException {
    try {
      return SignedJWT.parse(text);
    } catch (RuntimeException e) {
      // Nimbus throws an unchecked exception for a header that is JSON null.
      throw new ParseException("not a JWT", 0);
    }
  }

  private <T> Optional<T> check(String text, Check<T> check) {
    try {
      SignedJWT token = parse(text);
      // The issuer is checked before the keys are fetched, so that a foreign token is refused even
      // while the provider is down.
      boolean ours = settings.issuer().filter(issuer -> issuer.equals(issuerOf(token))).isPresent();
      return ours ? Optional.of(check.of(token)) : Optional.empty();
    } catch (RateLimitReachedException unknownKey) {
      return Optional.empty();
    } catch (KeySourceException e) {
      throw provider.unavailable();
    } catch (ParseException | BadJOSEException | JOSEException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static @Nullable String issuerOf(SignedJWT token) {
    Map<String, Object> claims = token.getPayload().toJSONObject();
    return claims != null && claims.get("iss") instanceof String issuer ? issuer : null;
  }
}
