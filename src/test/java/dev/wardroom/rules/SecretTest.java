package dev.wardroom.rules;

import static dev.wardroom.testing.Games.SALT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SecretTest {

  @Test
  void aSecretIs128DrawnBitsThatSurviveBeingWrittenInHex() {
    Random same = new Random(1);
    Secret secret = Secret.draw(new Random(1));

    assertThat(secret).isEqualTo(new Secret(same.nextLong(), same.nextLong()));
    assertThat(Secret.parse(secret.hex())).isEqualTo(secret);
  }

  @Test
  void moreThan32DigitsAreNoSecret() {
    assertThatThrownBy(() -> Secret.parse(SALT.hex() + "0"))
        .hasMessage("expected 32 hex digits, found 33 characters");
  }

  @Test
  void aSecretDoesNotPrintItself() {
    assertThat(SALT).hasToString("Secret");
  }
}
