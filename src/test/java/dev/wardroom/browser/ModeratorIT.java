package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wardroom.browser.Audit.audit;
import static dev.wardroom.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.wardroom.account.Role;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import org.junit.jupiter.api.Test;

/** Reports, and what moderators and admins do about them. */
class ModeratorIT extends InBrowser {
  private static final String INSULT = "<b>landlubber</b>";

  private Visitor staff(Role role, Device device) {
    User user = server.api().account();
    server.database().run("update player set role = ? where id = ?", role.name(), user.id());
    return visitor(device).enter("/login", user.name()).follow("Moderation");
  }

  private static Visitor lookUp(Visitor moderator, User player) {
    return moderator.fill("Player's name", player.name()).press("Look up");
  }

  /** Gives the open dialog its reason, and waits until the log has it. */
  private static void because(Visitor moderator, String reason) {
    moderator.fill("Reason", reason).confirm();
    assertThat(moderator.find("dialog")).hasCount(0);
    assertThat(moderator.role(AriaRole.LIST, "Log").locator("li").first()).containsText(reason);
  }

  @Test
  void reportsReachAnOpenPageWhereTheirSubjectIsMutedAndTheyAreClosed() {
    Visitor moderator = staff(Role.MODERATOR, Device.DESKTOP);
    audit(moderator, "All quiet");
    TestSocket pest = opponent(server.api().account());
    String name = pest.user().name();
    Visitor reader = visitor(Device.PHONE).enter("/register", Api.freshName());
    pest.ok("chat.send", "text", INSULT);

    audit(reader.press("Report this message from " + name), "Report this message?");
    reader.fill("Reason", "name-calling").confirm();
    assertThat(reader.text("The moderators have your report")).isVisible();
    reader.open("/player/" + name).press("Report").fill("Reason", "stalls every game").confirm();

    Locator reports = moderator.role(AriaRole.LIST, "Open reports").locator("li");
    assertThat(reports).containsText(new String[] {"stalls every game", INSULT});
    assertThat(moderator.find(".figures")).containsText("Reports2");
    moderator.follow("Look up " + name);
    audit(moderator.press("Mute: " + name).choose("10 min"), "Mute this player?");
    because(moderator, "cool off");
    pest.refused("muted", "chat.send", "text", "again");
    assertThat(moderator.button("(Reset password|Set role)")).hasCount(0);
    audit(moderator, "Until");
    because(moderator.press("Unmute: " + name), "apologised");
    pest.ok("chat.send", "text", "sorry");
    assertThat(reader.open("/lobby").text(INSULT)).isVisible();
    because(moderator.press("Remove messages: " + name), "tidying up");
    assertThat(reader.text(INSULT)).hasCount(0);

    because(moderator.touch(moderator.button("Close the report").first()), "not seen");
    assertThat(reports).hasCount(1);
    because(moderator.press("Close the report"), "dealt with");
    assertThat(moderator.text("All quiet")).isVisible();

    assertThat(reader.open("/moderation").text("This page is for moderators")).isVisible();
    assertThat(reader.role(AriaRole.LINK, "Moderation")).hasCount(0);
  }

  @Test
  void aBannedPlayerReadsTheReasonUntilTheBanIsLifted() {
    User user = server.api().account();
    Visitor player = visitor(Device.PHONE).enter("/login", user.name());
    Visitor moderator = lookUp(staff(Role.MODERATOR, Device.DESKTOP), user);

    because(moderator.press("Ban: "), "threw rated games");
    assertThat(player.find(".banner")).containsText("threw rated games");
    assertThat(player.text("Reconnecting")).hasCount(0);
    audit(player.open("/"), "threw rated games");
    audit(player.open("/account"), "Export my data");
    assertThat(player.button("Log out")).isVisible();

    because(moderator.press("Unban: "), "appeal upheld");
    assertThat(player.open("/lobby").heading("Open tables")).isVisible();
    assertThat(player.find(".banner")).hasCount(0);
  }

  @Test
  void aModeratorReadsAFarmersFileAndAnnulsTheirGamesAndTheOpponentIsTold() {
    TestSocket farmer = opponent(server.api().account());
    TestSocket victim = opponent(server.api().account());
    String game = farmer.ok("game.open", "rated", true, "private", true).get("game").asText();
    victim.ok("game.join", "game", game);
    victim.ok("game.resign", "game", game);
    Visitor moderator = lookUp(staff(Role.MODERATOR, Device.PHONE), farmer.user());
    Locator games = moderator.role(AriaRole.LIST, "All their rated games");

    assertThat(games).containsText("Private");
    audit(moderator, "1 game · 1 won · 1 ended early");
    because(moderator.press("Take off the boards: "), "under review");
    audit(moderator.press("Annul games: ").choose("All time"), "Annul their rated games?");
    because(moderator, "staged");
    assertThat(games).containsText("Annulled");

    Visitor told = visitor(Device.PHONE).enter("/login", victim.user().name()).open("/notices");
    assertThat(told.text("Your rating is corrected")).isVisible();
  }

  @Test
  void anAdminEndsAGameRenamesAPlayerResetsTheirPasswordAndSetsTheirRole() {
    User user = server.api().account();
    Duel duel = Duel.start(opponent(user), opponent(server.api().guest()), "turnSeconds", 300);
    Visitor admin = lookUp(staff(Role.ADMIN, Device.PHONE), user);

    because(admin.press("End the game " + duel.id()), "stuck");
    assertThat(duel.ending().get("reason").asText()).isEqualTo("aborted");
    String name = Api.freshName();
    because(admin.press("Rename: ").fill("New name", name), "rude name");
    because(admin.press("Set role: " + name).choose("Moderator"), "volunteered");
    because(admin.press("Reset password: " + name), "forgot it");
    audit(admin, "Copy this password");

    String password = admin.find(".secret-text").textContent();
    String token =
        json(Api.credentials(server.api().request(), name, password).post("/sessions"), 201)
            .get("token")
            .asText();
    User renamed = new User(user.id(), name, token);
    assertThat(json(server.api().as(renamed).get("/sessions/current"), 200).get("role").asText())
        .isEqualTo("moderator");
    assertThat(admin.press("Done").find("main")).not().containsText(password);
  }

  @Test
  void theLogNamesTheHostForWhatWasDoneFromAShell() {
    server
        .database()
        .run(
            "insert into moderation_entry values ('fromAShell', 'host', 'UNBAN', 'erasedGuest', '', 'amnesty', now())");

    assertThat(staff(Role.MODERATOR, Device.DESKTOP).role(AriaRole.LIST, "Log"))
        .containsText("The host unbanned Somebody");
  }

  @Test
  void thePageSaysWhatItCouldNotLoadOrFindAndTriesAgain() {
    Visitor moderator = staff(Role.MODERATOR, Device.PHONE);
    moderator.page().route("**/moderation/reports*", Route::abort);
    moderator.open("/moderation?player=nobody%20at%20all");
    assertThat(moderator.text("Nobody goes by that name")).isVisible();
    audit(moderator, "Could not load the reports");

    moderator.page().unrouteAll();
    assertThat(moderator.press("Try again").text("Could not load")).hasCount(0);
  }
}
