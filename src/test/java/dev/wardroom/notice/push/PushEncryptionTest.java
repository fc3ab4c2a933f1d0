package dev.wardroom.notice.push;

import static org.assertj.core.api.Assertions.assertThat;

import com.interaso.webpush.VapidKeys;
import com.interaso.webpush.WebPush;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/**
 * Holds the library to the example in section 5 of RFC 8291. It draws its own salt and sender's
 * key, so its bytes differ. The receiver that opens the RFC's message must open the library's too.
 */
class PushEncryptionTest {
  private static final String TEXT = "When I grow up, I want to be a watermelon";
  private static final byte[] MESSAGE =
      PushReceiver.bytes(
          "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
              + "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");

  @Test
  void theReceiverOpensTheRfcsMessage() throws GeneralSecurityException {
    assertThat(PushReceiver.decrypt(MESSAGE)).isEqualTo(TEXT);
  }

  @Test
  void theLibrarysMessageHasTheSameLayoutAndOpensWithTheSameKeys() throws GeneralSecurityException {
    byte[] made =
        new WebPush("https://play.example.org", VapidKeys.generate())
            .getBody(
                TEXT.getBytes(StandardCharsets.UTF_8),
                PushReceiver.bytes(PushReceiver.PUBLIC_KEY),
                PushReceiver.bytes(PushReceiver.AUTH_SECRET));

    assertThat(made).hasSameSizeAs(MESSAGE);
    assertThat(Arrays.copyOfRange(made, 16, 22))
        .as("the record size, and the key's length and form")
        .isEqualTo(Arrays.copyOfRange(MESSAGE, 16, 22));
    assertThat(PushReceiver.decrypt(made)).isEqualTo(TEXT);
  }
}
