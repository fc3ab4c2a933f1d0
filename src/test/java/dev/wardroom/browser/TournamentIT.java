package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wardroom.browser.Audit.audit;

import dev.wardroom.testing.Api;
import org.junit.jupiter.api.Test;

class TournamentIT extends InBrowser {
  @Test
  void anOrganiserMakesOneInThreeClicksAndAGuestOnAPhoneIsTakenToTheirGame() {
    Visitor organiser = visitor(Device.DESKTOP).enter("/register", Api.freshName());
    audit(organiser.follow("Tournaments"), "Open and under way").follow("New tournament");
    audit(organiser, "More settings").press("Create the tournament");
    assertThat(organiser.text("Nobody has entered yet.")).isVisible();
    String id = organiser.page().url().replaceFirst(".*/", "");

    Visitor player = visitor(Device.PHONE).open("/tournament/" + id).press("Enter");
    audit(player, "You are in.");
    organiser.press("Add a CPU").confirm();
    Visitor wall = visitor(Device.DESKTOP).open("/screen/" + id);
    organiser.press("Start now");
    assertThat(player.button("Ready")).isVisible();
    assertThat(wall.find(".shot-chart")).hasCount(2);
    audit(wall, "Round 1 of 1");

    player.press("Resign").confirm().follow("Back to the tournament");
    assertThat(player.find(".podium .place-1")).containsText("Parity");
    audit(player.press("Cross-table"), "Each column is a round.");
    assertThat(wall.find(".podium li")).hasCount(2);
  }
}
