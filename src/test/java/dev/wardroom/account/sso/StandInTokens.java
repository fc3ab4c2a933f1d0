package dev.wardroom.account.sso;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import dev.wardroom.testing.Api;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Signs a stand-in provider's tokens, with another library than the server verifies them with. */
final class StandInTokens {
  private final String issuer;
  private volatile RSAKey key;

  StandInTokens(String issuer) {
    this.issuer = issuer;
    replaceKey("first-key");
  }

  void replaceKey(String id) {
    try {
      key = new RSAKeyGenerator(2048).keyID(id).generate();
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
  }

  Map<String, Object> publicKeys() {
    return new JWKSet(key).toJSONObject();
  }

  /** Signs the usual claims, and those given as name, value, name, value. A null removes one. */
  String sign(String type, Map<String, Object> base, Object... changes) {
    long now = Instant.now().getEpochSecond();
    Map<String, Object> claims =
        new HashMap<>(
            Map.of(
                "iss",
                issuer,
                "aud",
                StandInProvider.CLIENT_ID,
                "jti",
                UUID.randomUUID().toString(),
                "iat",
                now,
                "exp",
                now + 3600));
    claims.putAll(base);
    Api.object(changes).forEach((name, value) -> claims.compute((String) name, (k, old) -> value));
    JWSObject token =
        new JWSObject(
            new JWSHeader.Builder(JWSAlgorithm.RS256)
                .keyID(key.getKeyID())
                .type(new JOSEObjectType(type))
                .build(),
            new Payload(claims));
    try {
      token.sign(new RSASSASigner(key));
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
    return token.serialize();
  }
}
