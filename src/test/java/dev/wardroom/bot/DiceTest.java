package dev.wardroom.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.rules.Secret;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiceTest {
  @Test
  void rollsThePublishedSplitMix64Sequence() {
    Dice dice = new Dice(0);

    assertThat(List.of(dice.nextLong(), dice.nextLong()))
        .containsExactly(0xe220a8397b1dcdafL, 0x6e789e6aa1b965f4L);
  }

  @Test
  void startsEachTurnFromTheHmacThatTheDocsGive() {
    Secret seed = Secret.parse("00112233445566778899aabbccddeeff");

    assertThat(Dice.of(seed, "turn|7").nextLong())
        .isEqualTo(new Dice(0x323d13d9ba8fa847L).nextLong());
  }
}
