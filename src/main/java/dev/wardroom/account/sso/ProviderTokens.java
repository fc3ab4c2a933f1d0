package dev.wardroom.account.sso;

import java.security.Key;
import org.apache.commons.codec.digest.DigestUtils;
import org.jose4j.jwe.ContentEncryptionAlgorithmIdentifiers;
import org.jose4j.jwe.JsonWebEncryption;
import org.jose4j.jwe.KeyManagementAlgorithmIdentifiers;
import org.jose4j.keys.AesKey;
import org.jose4j.lang.JoseException;
import org.jspecify.annotations.Nullable;

/**
 * The identity provider's tokens for one browser. They are needed again, so they cannot be hashed.
 * They are encrypted with the browser's session token instead, which the database does not hold.
 */
record ProviderTokens(String id, @Nullable String refresh) {

  static ProviderTokens unseal(String stored, String sessionToken) {
    try {
      JsonWebEncryption jwe = new JsonWebEncryption();
      jwe.setCompactSerialization(stored);
      jwe.setKey(key(sessionToken));
      String[] parts = jwe.getPayload().split(" ", 2);
      return new ProviderTokens(parts[0], parts.length == 2 ? parts[1] : null);
    } catch (JoseException e) {
      throw new IllegalStateException("a session's sealed tokens are damaged", e);
    }
  }

  String seal(String sessionToken) {
    JsonWebEncryption jwe = new JsonWebEncryption();
    jwe.setEncryptionMethodHeaderParameter(ContentEncryptionAlgorithmIdentifiers.AES_256_GCM);
    jwe.setAlgorithmHeaderValue(KeyManagementAlgorithmIdentifiers.DIRECT);
    jwe.setKey(key(sessionToken));
    jwe.setPayload(refresh == null ? id : id + " " + refresh);
    try {
      return jwe.getCompactSerialization();
    } catch (JoseException e) {
      throw new IllegalStateException("every Java runtime has AES-GCM", e);
    }
  }

  /**
   * Derives the key. The prefix makes it differ from the token's plain hash, which is stored in the
   * same row.
   */
  private static Key key(String sessionToken) {
    return new AesKey(DigestUtils.sha256("seal " + sessionToken));
  }

  @Override
  public String toString() {
    return "ProviderTokens";
  }
}
