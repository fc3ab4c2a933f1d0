package dev.wardroom.account.sso;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.EncryptionMethod;
import com.nimbusds.jose.JWEAlgorithm;
import com.nimbusds.jose.JWEHeader;
import com.nimbusds.jose.JWEObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.DirectDecrypter;
import com.nimbusds.jose.crypto.DirectEncrypter;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;

/** Release 0.1 seals tokens with Nimbus, and its nodes share the rows during an upgrade. */
class ProviderTokensTest {
  private static final byte[] KEY = DigestUtils.sha256("seal the-session");

  @Test
  void opensWhatRelease01Sealed() throws Exception {
    JWEObject sealed =
        new JWEObject(
            new JWEHeader(JWEAlgorithm.DIR, EncryptionMethod.A256GCM), new Payload("id refresh"));
    sealed.encrypt(new DirectEncrypter(KEY));

    assertThat(ProviderTokens.unseal(sealed.serialize(), "the-session"))
        .isEqualTo(new ProviderTokens("id", "refresh"));
  }

  @Test
  void sealsWhatRelease01Opens() throws Exception {
    JWEObject sealed = JWEObject.parse(new ProviderTokens("id", "refresh").seal("the-session"));

    sealed.decrypt(new DirectDecrypter(KEY));

    assertThat(sealed.getPayload()).hasToString("id refresh");
  }

  @Test
  void anotherSessionsTokenOpensNothing() {
    String sealed = new ProviderTokens("id", null).seal("the-session");

    assertThat(ProviderTokens.unseal(sealed, "the-session").refresh()).isNull();
    assertThatThrownBy(() -> ProviderTokens.unseal(sealed, "another"))
        .hasMessageContaining("damaged");
  }
}
