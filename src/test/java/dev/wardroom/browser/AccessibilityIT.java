package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Page;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs axe on every screen: light on a desktop, and dark on a phone. */
class AccessibilityIT extends InBrowser {
  private static final List<String> STANDARDS =
      List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice");

  private final List<String> findings = new ArrayList<>();

  @ParameterizedTest
  @EnumSource(Device.class)
  void axeFindsNothingOutsideAGame(Device device) {
    TestSocket winner = opponent(server.api().account());
    User loser = server.api().account();
    Duel duel = Duel.start(winner, opponent(loser), "rated", true).place();
    duel.winBy(winner);
    String table = winner.ok("game.open").get("game").asText();

    Visitor visitor = visitor(device);
    audit(visitor.open("/"), "Have a code?");
    audit(visitor.open("/login"), "Welcome back");
    audit(visitor.open("/register"), "At least 8");
    audit(visitor.open("/rules"), "Hide your fleet");
    audit(visitor.open("/new/cpu"), "Density");
    audit(visitor.open("/lobby"), "Come aboard");
    audit(visitor.open("/game/" + table), "Take the seat");
    audit(visitor.open("/join/nothing"), "Could not find");
    audit(visitor.open("/nowhere"), "no page");
    audit(visitor.open("/bots?shot=30"), "same fleet");

    visitor.enter("/login", loser.name());
    winner.ok("chat.send", "text", "another?");
    Duel.challenge(winner, loser, "turnSeconds", 86_400);
    audit(visitor, "challenges you");
    audit(visitor.press("Decline").open("/challenge/" + winner.user().name()), "Stakes");
    audit(visitor.open("/leaderboard"), "still provisional");
    audit(visitor.open("/player/" + loser.name()), "JSON Lines");
    audit(visitor.open("/match/" + duel.id() + "?shot=20"), "same fleet");
    audit(visitor.open("/queue?clock=" + (device == Device.PHONE ? 17 : 18)), "Looking for");
    audit(visitor.open("/").press("Invite a friend"), "the code");
    assertThat(findings).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Device.class)
  void axeFindsNothingInAGame(Device device) {
    Visitor player = visitor(device);
    Sparring game = spar(player, "classic");
    audit(player, "press Ready");
    game.start().exchange("A1");
    audit(player, "Ship's log");
    audit(player.press("Resign"), "Never mind");
    audit(player.confirm(), "Fair play verified");
    audit(player.startCpuGame().press("Heat map").confirm(), "Assisted");
    assertThat(findings).isEmpty();
  }

  /** Audits the screen once it shows the given words. It must not scroll sideways either. */
  private void audit(Visitor visitor, String landmark) {
    Page page = visitor.page();
    assertThat(visitor.text(landmark)).isVisible();
    assertThat(visitor.find(".loading")).hasCount(0);
    // The legacy mode differs only for frames, which the client has none of, and is quicker.
    new AxeBuilder(page)
        .setLegacyMode(true).withTags(STANDARDS).analyze().getViolations().stream()
            .flatMap(
                rule -> rule.getNodes().stream().map(node -> rule.getId() + " " + node.getHtml()))
            .forEach(finding -> findings.add(page.url() + ": " + finding));
    if ((Integer) page.evaluate("document.documentElement.scrollWidth")
        > page.viewportSize().width) {
      findings.add(page.url() + " is wider than the screen");
    }
  }
}
