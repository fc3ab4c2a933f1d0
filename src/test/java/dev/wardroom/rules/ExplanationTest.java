package dev.wardroom.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wardroom.rules.Explanation.Term;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest {
  @Test
  void eachValueFillsItsPlaceholderAndBecomesAParameter() {
    assertThat(
            Explanation.of(
                "sample",
                "{ship} {max} {subject}: {choices}.",
                ShipType.BOAT,
                4,
                new Term("chat-message", "message"),
                List.of(Ruleset.SALVO, Ruleset.SEA_BATTLE)))
        .isEqualTo(
            new Explanation(
                "sample",
                "boat 4 message: salvo, sea-battle.",
                Map.of(
                    "ship",
                    "boat",
                    "max",
                    4,
                    "subject",
                    "chat-message",
                    "choices",
                    List.of("salvo", "sea-battle"))));
  }

  @Test
  void aClientsTextIsShortenedAndNeverReadAsATemplate() {
    String shown = "{max}$1" + "🚢".repeat(25) + "…";

    assertThat(Explanation.of("sample", "No {name:quoted}.", "{max}$1" + "🚢".repeat(26)))
        .isEqualTo(new Explanation("sample", "No \"" + shown + "\".", Map.of("name", shown)));
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 1 s or 1 min", "60000, 60000, 60 s or 1 min", "60001, 60001, 61 s or 2 min"})
  void aDurationIsInMillisecondsAndItsMessageRoundsUp(long millis, long param, String message) {
    Duration wait = Duration.ofMillis(millis);

    assertThat(Explanation.of("sample", "{aMs:seconds} s or {bMs:minutes} min", wait, wait))
        .isEqualTo(new Explanation("sample", message, Map.of("aMs", param, "bMs", param)));
  }

  @Test
  void aValueWithoutAPlaceholderIsAMistake() {
    assertThatIllegalArgumentException().isThrownBy(() -> Explanation.of("sample", "No.", 1));
  }

  @Test
  void aRefusalWithParametersEqualsOneMadeWithoutThem() {
    Refusal.Code code = Refusal.Code.ILLEGAL_FLEET;
    Refusal refusal = Refusal.of(code, "missing-ship", "No {ship}.", ShipType.BOAT);
    Refusal plain = new Refusal(code, "No boat.", ShipType.BOAT);

    assertThat(refusal.reason()).isEqualTo("missing-ship");
    assertThat(refusal.params()).isEqualTo(Map.of("ship", "boat"));
    assertThat(refusal)
        .isEqualTo(plain)
        .hasSameHashCodeAs(plain)
        .isNotEqualTo(new Refusal(code, "No boat.", null))
        .isNotEqualTo(new Refusal(code, "No ship.", ShipType.BOAT))
        .isNotEqualTo(new Refusal(Refusal.Code.BAD_CELL, "No boat.", ShipType.BOAT));
  }

  @Test
  void aWaitGetsAUnitThatSuitsIt() {
    assertThat(
            Stream.of(1L, 89_100L, 599_000L, 8_640_000L, 604_799_000L)
                .map(ms -> Explanation.of("sample", "{aMs:wait}", Duration.ofMillis(ms)).message()))
        .containsExactly("1 s", "90 s", "10 min", "3 hours", "7 days");
  }

  @Test
  void aNameThatEndsInAFullStopGetsNoSecondOne() {
    Explanation explanation = Explanation.of("sample", "It is {name}. Ask {other}!", "Jr.", "Sr.");
    assertThat(explanation.message()).isEqualTo("It is Jr. Ask Sr.!");
    assertThat(explanation.params()).containsEntry("name", "Jr.");
  }
}
