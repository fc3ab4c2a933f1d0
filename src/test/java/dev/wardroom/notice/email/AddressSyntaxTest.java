package dev.wardroom.notice.email;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressSyntaxTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      " Ann@Example.ORG "        | Ann@example.org
      o'neill+sea@mail.example.org | o'neill+sea@mail.example.org
      ann@bücher.example         | ann@xn--bcher-kva.example
      """)
  void anAddressIsTidied(String typed, String stored) {
    assertThat(AddressSyntax.require(typed)).isEqualTo(stored);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "ann",
        "ann@",
        "@example.org",
        "ann@localhost",
        "ann@[127.0.0.1]",
        "ann@127.0.0.1",
        "a..b@example.org",
        "ann.@example.org",
        "ann@example.org, bob@example.org",
        "Ann <ann@example.org>",
        "ann@example.org\r\nBcc: bob",
        "ann\0@example.org",
        "bob%other.org@example.org",
        "ann@example..org"
      })
  void anythingButOnePlainAddressIsRefused(String typed) {
    assertThatThrownBy(() -> AddressSyntax.require(typed))
        .hasMessageContaining("not an e-mail address");
  }

  @Test
  void theSpellingsOfOneMailboxCountTogether() {
    assertThat(AddressSyntax.mailboxOf("A.nn+2@example.org")).isEqualTo("ann@example.org");
  }
}
