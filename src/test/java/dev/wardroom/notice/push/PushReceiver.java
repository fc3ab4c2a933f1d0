package dev.wardroom.notice.push;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** A browser's side of RFC 8291, with the receiver's keys from the example in its section 5. */
public final class PushReceiver {
  public static final String PUBLIC_KEY =
      "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
  public static final String AUTH_SECRET = "BTBZMqHH6r4Tts7J_aSIgg";

  private static final String PRIVATE_KEY = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
  private static final byte LAST_RECORD = 2;

  private PushReceiver() {}

  static String decrypt(byte[] message) throws GeneralSecurityException {
    byte[] salt = Arrays.copyOfRange(message, 0, 16);
    int keyEnd = 21 + message[20];
    byte[] senderKey = Arrays.copyOfRange(message, 21, keyEnd);

    KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
    agreement.init(privateKey(PRIVATE_KEY));
    agreement.doPhase(publicKey(senderKey), true);
    byte[] material =
        derive(
            bytes(AUTH_SECRET),
            agreement.generateSecret(),
            32,
            "WebPush: info",
            bytes(PUBLIC_KEY),
            senderKey);

    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(
        Cipher.DECRYPT_MODE,
        new SecretKeySpec(derive(salt, material, 16, "Content-Encoding: aes128gcm"), "AES"),
        new GCMParameterSpec(128, derive(salt, material, 12, "Content-Encoding: nonce")));
    byte[] padded = cipher.doFinal(message, keyEnd, message.length - keyEnd);
    assertThat(padded).endsWith(LAST_RECORD);
    return new String(padded, 0, padded.length - 1, StandardCharsets.UTF_8);
  }

  static PublicKey publicKey(byte[] uncompressed) throws GeneralSecurityException {
    ECPoint point =
        new ECPoint(
            new BigInteger(1, uncompressed, 1, 32), new BigInteger(1, uncompressed, 33, 32));
    return KeyFactory.getInstance("EC").generatePublic(new ECPublicKeySpec(point, curve()));
  }

  static PrivateKey privateKey(String base64url) throws GeneralSecurityException {
    return KeyFactory.getInstance("EC")
        .generatePrivate(new ECPrivateKeySpec(new BigInteger(1, bytes(base64url)), curve()));
  }

  static byte[] bytes(String base64url) {
    return Base64.getUrlDecoder().decode(base64url);
  }

  /** HKDF, for at most one block. */
  private static byte[] derive(
      byte[] salt, byte[] secret, int length, String label, byte[]... context) {
    ByteBuffer info =
        ByteBuffer.allocate(256).put(label.getBytes(StandardCharsets.US_ASCII)).put((byte) 0);
    Stream.of(context).forEach(info::put);
    byte[] key = new HmacUtils(HmacAlgorithms.HMAC_SHA_256, salt).hmac(secret);
    return Arrays.copyOf(
        new HmacUtils(HmacAlgorithms.HMAC_SHA_256, key).hmac(info.put((byte) 1).flip()), length);
  }

  private static ECParameterSpec curve() throws GeneralSecurityException {
    AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
    parameters.init(new ECGenParameterSpec("secp256r1"));
    return parameters.getParameterSpec(ECParameterSpec.class);
  }
}
