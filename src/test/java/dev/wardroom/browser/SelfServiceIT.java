package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wardroom.browser.Audit.audit;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What players do for themselves on the account page. */
class SelfServiceIT extends InBrowser {
  private static final String NEW_PASSWORD = "a longer and newer password";

  @Test
  void aPlayerRevokesASessionAndChangesTheirNameAndPassword() {
    User user = server.api().account();
    TestSocket elsewhere = opponent(user);
    Visitor player = visitor(Device.DESKTOP).enter("/login", user.name());
    player.touch(player.find(".masthead .name")).follow("Manage account");
    audit(player, "You have no bots");

    player.press("Revoke the session");
    assertThat(elsewhere.closeCode()).isEqualTo(4401);
    assertThat(player.role(AriaRole.LIST, "Sessions").locator("li")).hasCount(1);

    player.fill("New name", server.api().account().name()).press("Change name");
    assertThat(player.find(".problem")).isVisible();
    String name = Api.freshName();
    player.fill("New name", name).press("Change name");
    assertThat(player.find(".masthead .name")).hasText(name);

    player.fill("Current password", User.PASSWORD).fill("New password", NEW_PASSWORD);
    assertThat(player.press("Change password").text("Your password is changed")).isVisible();
    json(Api.credentials(server.api().request(), name, NEW_PASSWORD).post("/sessions"), 201);
  }

  @Test
  void aDeletedAccountNeedsItsPasswordAndLeavesAnAnonymousOpponent() {
    User user = server.api().account();
    TestSocket rival = opponent(server.api().account());
    Duel duel = Duel.start(rival, opponent(user));
    rival.ok("game.resign", "game", duel.id());
    Visitor player = visitor(Device.PHONE).enter("/login", user.name()).open("/account");

    player.press("Delete my account").find("dialog [type=password]").fill("not the password");
    assertThat(player.confirm().find("dialog .problem")).isVisible();
    audit(player, "Delete your account?").find("dialog [type=password]").fill(User.PASSWORD);
    assertThat(player.confirm().text("Your account is deleted.")).isVisible();

    problem(server.api().as(user).get("/me"), 401, "unauthenticated");
    Locator opponent = player.open("/player/" + rival.user().name()).find(".rows .name");
    assertThat(opponent).hasText("Anonymous");
    assertThat(player.role(AriaRole.LINK, "Anonymous")).hasCount(0);
  }

  @Test
  void aGuestCanExportTheirDataAndLeaveWithoutAPassword() throws IOException {
    Visitor guest = visitor(Device.PHONE).open("/account").press("Enter as a guest");
    audit(guest, "This browser");
    assertThat(guest.button("(Change|Create a bot)")).hasCount(0);
    String name = guest.find(".masthead .name").textContent();

    Download export = guest.page().waitForDownload(() -> guest.follow("Export my data"));
    assertThat(Api.parse(Files.readString(export.path())).findValuesAsText("name")).contains(name);

    guest.press("Delete my account").confirm();
    assertThat(guest.text("Your account is deleted.")).isVisible();
    problem(server.api().request().get("/players/{name}", name), 404, "unknown-player");
  }

  @ParameterizedTest
  @EnumSource(Device.class)
  void aBotsTokenIsShownOnceAndWorksUntilItIsRevoked(Device device) {
    Visitor owner = visitor(device).enter("/register", Api.freshName()).open("/account");
    owner.page().context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
    String name = Api.freshName();
    owner.press("Create a bot").fill("Bot's name", name).confirm();
    owner.press("Make a token for " + name).fill("Label", "laptop").confirm();
    assertThat(owner.button("Revoke the token laptop")).isVisible();
    audit(owner, "Authorization: Bearer");

    assertThat(owner.press("Copy token").text("Token copied.")).isVisible();
    String token = (String) owner.page().evaluate("navigator.clipboard.readText()");
    User bot = new User("", name, token);
    assertThat(json(server.api().as(bot).get("/me"), 200).get("name").asText()).isEqualTo(name);
    assertThat(owner.open("/account").button("Revoke the token laptop")).isVisible();
    assertThat(owner.find("main")).not().containsText(token);

    assertThat(owner.press("Revoke the token").confirm().text("It has no token")).isVisible();
    problem(server.api().as(bot).get("/me"), 401, "unauthenticated");
    assertThat(owner.press("Delete " + name).confirm().text("You have no bots")).isVisible();
  }

  @Test
  void botsAreLabelledHaveTheirOwnLeagueAndPlayPeopleUnrated() {
    TestSocket bot = opponent(server.api().bot(server.api().account()));
    TestSocket rival = opponent(server.api().bot(server.api().account()));
    Duel.start(bot, rival, "rated", true).place().winBy(bot);
    String name = bot.user().name();
    Visitor player = visitor(Device.PHONE).enter("/register", Api.freshName());

    player.follow("Leaderboard").choose("Bots");
    assertThat(player.role(AriaRole.LINK, name + " Bot$")).isVisible();
    audit(player, "still provisional").follow("Lobby");
    assertThat(player.role(AriaRole.LINK, name + " Bot$")).isVisible();
    player.follow("Challenge " + name + "$");
    assertThat(player.text("is a bot, so this game is casual")).isVisible();
    player.press("Send the challenge");

    bot.ok(
        "challenge.accept",
        "challenge",
        bot.next("challenge.offered", offer -> !offer.get("rated").asBoolean()).get("challenge"));
    assertThat(player.button("Ready")).isVisible();
    assertThat(player.find("main .bot-tag").first()).isVisible();
  }
}
