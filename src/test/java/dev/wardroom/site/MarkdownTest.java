package dev.wardroom.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
  @Test
  void itRendersWhatALegalNoticeNeeds() {
    assertThat(
            Markdown.toHtml(
                "# Club\n1 Quay\nPorthole\n\n[Write](mailto:a@example.org)\n\n| a |\n| - |\n| b |"))
        .contains(
            "<h2>Club</h2>", "1 Quay<br>\nPorthole", "href=\"mailto:a@example.org\"", "<td>b</td>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<script>alert(1)</script>",
        "a <img src=x onerror=alert(1)>",
        "[a](javascript:alert(1))",
        "[a](  JaVaScRiPt&#58;alert(1))",
        "[a](java&#9;script:alert(1))",
        "<javascript:alert(1)>",
        "[a](data:text/html,x)",
        "![a](https://elsewhere.example/a.png)",
        "![![b](c)](javascript:alert(1))",
        "[a](b '\" onclick=\"alert(1)')"
      })
  void nothingCanRunOrLoad(String markdown) {
    assertThat(Markdown.toHtml(markdown))
        .doesNotContain("<script", "<img", "\" onclick")
        .doesNotContainPattern("(?i)href=\"[^\"]*(script|data):");
  }

  @ParameterizedTest
  @ValueSource(strings = {">", "- ", "*", "![", "**a "})
  void theDeepestNestingThatFitsIsRendered(String opening) {
    String text =
        opening.repeat(9000 / opening.length())
            + "end"
            + (opening.equals("![") ? "](a)".repeat(2500) : "*".repeat(9000));

    assertThat(Markdown.toHtml(Markdown.check(text))).contains("end");
  }

  @Test
  void aTableThatWouldBeFilledUpToAHugeOneIsRefused() {
    assertThat(Markdown.toHtml(Markdown.check(table(10, 150)))).contains("<td>x</td>");
    assertThatThrownBy(() -> Markdown.check(table(10, 250))).hasMessageContaining("2000 cells");
    assertThatThrownBy(() -> Markdown.check(table(2500, 3000))).hasMessageContaining("2000 cells");
  }

  private static String table(int columns, int rows) {
    return "a|".repeat(columns) + "\n" + "-|".repeat(columns) + "\n|x".repeat(rows);
  }

  @Test
  void aTextHasLimits() {
    assertThat(Markdown.check("\uFEFFa\r\nb\r\n")).isEqualTo("a\nb");
    assertThatThrownBy(() -> Markdown.check("a".repeat(20_001))).hasMessageContaining("20000");
    assertThatThrownBy(() -> Markdown.check("a\0b")).hasMessageContaining("U+0000");
  }
}
