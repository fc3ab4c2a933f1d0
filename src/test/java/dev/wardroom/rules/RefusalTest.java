package dev.wardroom.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RefusalTest {

  @Test
  void aQuoteIsCutAfter32WholeCharacters() {
    String longest = "🚢".repeat(32);

    assertThat(Refusal.quote(longest)).isEqualTo('"' + longest + '"');
    assertThat(Refusal.quote(longest + "!")).isEqualTo('"' + longest + "…\"");
  }

  @Test
  void choicesAreListedByTheirNamesInTheProtocol() {
    assertThat(Named.choices(Ruleset.class)).isEqualTo("classic, compact, salvo, sea-battle");
  }
}
