package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Page;
import java.util.List;

/** Fails unless axe finds nothing on a screen, and the screen does not scroll sideways. */
final class Audit {
  private static final List<String> STANDARDS =
      List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice");

  private Audit() {}

  /** Audits the screen once it shows the given words. */
  static Visitor audit(Visitor visitor, String landmark) {
    Page page = visitor.page();
    assertThat(visitor.text(landmark)).isVisible();
    assertThat(visitor.find(".loading")).hasCount(0);
    // The legacy mode differs only for frames, which the client has none of, and is quicker.
    List<String> findings =
        new AxeBuilder(page)
            .setLegacyMode(true).withTags(STANDARDS).analyze().getViolations().stream()
                .flatMap(
                    rule ->
                        rule.getNodes().stream().map(node -> rule.getId() + " " + node.getHtml()))
                .toList();
    assertThat(findings).as(page.url()).isEmpty();
    assertThat((Integer) page.evaluate("document.documentElement.scrollWidth"))
        .as("the width of %s", page.url())
        .isLessThanOrEqualTo(page.viewportSize().width);
    return visitor;
  }
}
