package dev.wardroom.account.sso;

import com.nimbusds.jose.EncryptionMethod;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWEAlgorithm;
import com.nimbusds.jose.JWEHeader;
import com.nimbusds.jose.JWEObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.DirectDecrypter;
import com.nimbusds.jose.crypto.DirectEncrypter;
import java.text.ParseException;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * The identity provider's tokens for one browser. They are needed again, so they cannot be hashed.
 * They are encrypted with the browser's session token instead, which the database does not hold.
 */
record ProviderTokens(String id, @Nullable String refresh) {

  static ProviderTokens unseal(String stored, String sessionToken) {
    try {
      JWEObject jwe = JWEObject.parse(stored);
      jwe.decrypt(new DirectDecrypter(key(sessionToken)));
      String[] parts = jwe.getPayload().toString().split(" ", 2);
      return new ProviderTokens(parts[0], parts.length == 2 ? parts[1] : null);
    } catch (ParseException | JOSEException e) {
      throw new IllegalStateException("a session's sealed tokens are damaged", e);
    }
  }

  String seal(String sessionToken) {
    JWEObject jwe =
        new JWEObject(
            new JWEHeader(JWEAlgorithm.DIR, EncryptionMethod.A256GCM),
            new Payload(refresh == null ? id : id + " " + refresh));
    try {
      jwe.encrypt(new DirectEncrypter(key(sessionToken)));
    } catch (JOSEException e) {
      throw new IllegalStateException("every Java runtime has AES-GCM", e);
    }
    return jwe.serialize();
  }

  /**
   * Derives the key. The prefix makes it differ from the token's plain hash, which is stored in the
   * same row.
   */
  private static byte[] key(String sessionToken) {
    return DigestUtils.sha256("seal " + sessionToken);
  }

  @Override
  public String toString() {
    return "ProviderTokens";
  }
}
