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

/** Checks the provider's bearer and logout tokens by their signatures, without asking it. */
@Singleton
public final class SignedTokens {
  private static final JOSEObjectType ACCESS_TOKEN = new JOSEObjectType("at+jwt");

  /** The provider has ended one of its sessions, or with none named, all of a person's. */
  public record Logout(String issuer, @Nullable String subject, @Nullable String login) {}

  private interface Check<T> {
    T of(SignedJWT token) throws BadJOSEException, JOSEException, ParseException;
  }

  private final Provider provider;
  private final OidcSettings settings;

  SignedTokens(Provider provider, OidcSettings settings) {
    this.provider = provider;
    this.settings = settings;
  }

  /** Whom an access token is for, if it is good. */
  public Optional<Identity> bearer(String text) {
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
          // ID and logout tokens have the same signature and audience, but travel in URLs and
          // forms.
          if (!isAccessToken(token, checked)) {
            throw new BadJOSEException("not an access token");
          }
          return Identity.of(checked, Map.of(), settings.rolesClaim());
        });
  }

  /** What a back-channel logout token says, if it is good. */
  public Optional<Logout> logout(String text) {
    return check(
        text,
        token -> {
          // A token for any client that may call this server ends the login that it came from.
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
      throw new ParseException("not a JWT", 0); // The library stumbles over a header that is null.
    }
  }

  private <T> Optional<T> check(String text, Check<T> check) {
    try {
      SignedJWT token = parse(text);
      // Before the keys are needed, so that a stranger's token is refused while the provider is
      // down too.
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
