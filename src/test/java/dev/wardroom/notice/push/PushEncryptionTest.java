package dev.wardroom.notice.push;

import static org.assertj.core.api.Assertions.assertThat;

import com.interaso.webpush.VapidKeys;
import com.interaso.webpush.WebPush;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/**
 * Holds the library, and the receiver that other tests use, to the example in section 5 of RFC
 * 8291.
 */
class PushEncryptionTest {
  private static final String TEXT = "When I grow up, I want to be a watermelon";
  private static final byte[] PUBLIC_KEY = PushReceiver.bytes(PushReceiver.PUBLIC_KEY);
  private static final byte[] AUTH_SECRET = PushReceiver.bytes(PushReceiver.AUTH_SECRET);
  private static final byte[] MESSAGE =
      PushReceiver.bytes(
          "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
              + "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");

  @Test
  void theReceiverOpensTheRfcsMessage() throws GeneralSecurityException {
    assertThat(PushReceiver.decrypt(MESSAGE)).isEqualTo(TEXT);
  }

  @Test
  void withTheRfcsSaltAndKeysTheLibraryWritesTheRfcsMessage() throws ReflectiveOperationException {
    assertThat(
            RiggedWebPush.encrypt(TEXT.getBytes(StandardCharsets.UTF_8), PUBLIC_KEY, AUTH_SECRET))
        .isEqualTo(MESSAGE);
  }

  @Test
  void eachMessageHasASaltAndASendersKeyOfItsOwn() throws GeneralSecurityException {
    WebPush push = new WebPush("https://play.example.org", VapidKeys.generate());
    byte[] text = TEXT.getBytes(StandardCharsets.UTF_8);

    byte[] first = push.getBody(text, PUBLIC_KEY, AUTH_SECRET);
    byte[] second = push.getBody(text, PUBLIC_KEY, AUTH_SECRET);

    assertThat(Arrays.copyOf(first, 16)).isNotEqualTo(Arrays.copyOf(second, 16));
    assertThat(Arrays.copyOfRange(first, 21, 86)).isNotEqualTo(Arrays.copyOfRange(second, 21, 86));
    assertThat(PushReceiver.decrypt(first)).isEqualTo(TEXT);
  }
}
