package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.ViewportSize;
import java.util.List;

/** Checks of a layout at the sizes of a small phone, a usual one, and that one on its side. */
final class Phones {
  private static final List<ViewportSize> SIZES =
      List.of(new ViewportSize(844, 390), new ViewportSize(390, 844), new ViewportSize(360, 640));

  private static final String STICKING_OUT =
      """
      (width) => [...document.querySelectorAll("html, h1, h2, .panel, .seat, .result, .banner, dialog")]
        .filter((each) => !each.matches(".unseen") && each.scrollWidth > Math.min(width, each.clientWidth) + 1)
        .map((each) => each.tagName + "." + each.className)
      """;

  /** Whether its corners are on the screen, with nothing else over them. */
  private static final String UNCOVERED =
      """
      (element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return right - left > 8 && [left + 3, right - 3].every((x) => [top + 3, bottom - 3].every((y) =>
          element.contains(document.elementsFromPoint(x, y).find((each) => !each.matches(".input-shield")) ?? null)));
      }
      """;

  private static final String LINES =
      """
      (element) => {
        const range = new Range();
        range.selectNodeContents(element);
        return new Set([...range.getClientRects()].map((box) => Math.round(box.bottom))).size;
      }
      """;

  private Phones() {}

  /** Once the element shows, checks at each size that nothing sticks out, and runs the checks. */
  static void atEachSize(Visitor visitor, String landmark, Runnable checks) {
    assertThat(visitor.find(landmark).first()).isVisible();
    assertThat(visitor.find(".loading")).hasCount(0);
    visitor.page().evaluate("document.fonts.ready.then(() => {})");
    for (ViewportSize size : SIZES) {
      visitor.page().setViewportSize(size.width, size.height);
      assertThat((List<?>) visitor.page().evaluate(STICKING_OUT, size.width))
          .as("what sticks out of %s at a width of %d", visitor.page().url(), size.width)
          .isEmpty();
      checks.run();
    }
  }

  static void fits(Visitor visitor, String landmark) {
    atEachSize(visitor, landmark, () -> {});
  }

  static boolean isOnItsSide(Visitor visitor) {
    ViewportSize size = visitor.page().viewportSize();
    return size.width > size.height;
  }

  /** Each can be seen whole without scrolling. */
  static void inSight(Locator... targets) {
    for (Locator target : targets) {
      assertThat(target.evaluate(UNCOVERED))
          .as("%s is in sight at a width of %d", target, target.page().viewportSize().width)
          .isEqualTo(true);
    }
  }

  /** Its text is on one line, and not cut short. */
  static void unbroken(Locator text) {
    String where = text + " at a width of " + text.page().viewportSize().width;
    assertThat(text.evaluate(LINES)).as("the lines of %s", where).isEqualTo(1);
    assertThat(text.evaluate("(element) => element.scrollWidth > element.clientWidth"))
        .as("%s is cut short", where)
        .isEqualTo(false);
  }
}
