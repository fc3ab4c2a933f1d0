package dev.wardroom.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.rules.Ruleset;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The values that {@link LogWriter} and {@link LogReader} share, at their edges. */
class LogValuesTest {

  @ParameterizedTest
  @CsvSource({"0, 00", "127, 7F", "128, 8001", "16384, 808001", "-1, FFFFFFFFFFFFFFFFFF01"})
  void aNumberTakesAByteForEverySevenBits(long number, String stored) {
    LogWriter out = new LogWriter();
    out.number(number);

    assertThat(out.toBytes()).asHexString().isEqualTo(stored);
    assertThat(reader(stored).number()).isEqualTo(number);
  }

  @Test
  void aNumberThatGoesOnTooLongIsRefused() {
    assertThatThrownBy(reader("80".repeat(10) + "01")::number)
        .hasMessage("a number has more than 64 bits");
  }

  @Test
  void aTextMayReachTheEndOfTheLogButNotPastIt() {
    assertThat(reader("02c3a9").text()).isEqualTo("é");
    assertThatThrownBy(reader("ffffffff07c3a9")::text)
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void anIllegalFleetIsRefusedWithoutSayingWhereAShipLies() {
    assertThatThrownBy(() -> reader("0000000000").fleet(Ruleset.CLASSIC))
        .hasMessage("an illegal fleet");
  }

  private static LogReader reader(String hex) {
    return new LogReader(HexFormat.of().parseHex(hex));
  }
}
