package dev.wardroom.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.platform.database.KnownValues;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KnownValuesTest {
  private static String among(String column, Enum<?>[] values) {
    return Stream.of(values)
        .map(value -> "'" + value.name() + "'")
        .sorted()
        .collect(Collectors.joining(", ", column + " in (", ")"));
  }

  @Test
  void theConditionsNameExactlyWhatThisBuildReads() {
    assertThat(KnownValues.RULESET).isEqualTo(among("ruleset", Ruleset.values()));
    assertThat(KnownValues.PLAYER_KIND).isEqualTo(among("kind", Player.Kind.values()));
  }
}
