package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wardroom.testing.Api.json;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Open pages follow renames, deletions and roles, and a browser's tabs follow each other. */
class IdentityIT extends InBrowser {
  private static Visitor newTab(Visitor beside) {
    return new Visitor(beside.page().context().newPage(), beside.device());
  }

  private static Locator ownName(Visitor visitor) {
    return visitor.find(".masthead .name");
  }

  private static String rename(User user, String name) {
    json(server.api().as(user, "name", name).put("/me/name"), 200);
    return name;
  }

  @Test
  void aRenameAndADeletionReachTheChatTheLobbyAndAProfile() {
    User user = server.api().account();
    TestSocket talker = opponent(user);
    talker.ok("chat.send", "text", "Hello from " + user.id());
    Visitor lobby = visitor(Device.DESKTOP).open("/lobby").press("Enter as a guest");
    Locator line = lobby.find(".chat-line:has-text('" + user.id() + "')");
    assertThat(line).containsText(user.name());
    Visitor profile = newTab(lobby).open("/player/" + user.name());
    assertThat(profile.page()).hasURL(server.url() + "/player/" + user.id());

    String name = rename(user, "Re" + user.id());
    rename(server.api().account(), user.name());
    assertThat(line.locator(".name")).hasText(name);
    assertThat(lobby.role(AriaRole.LINK, "Challenge " + name)).isVisible();
    assertThat(profile.heading(name)).isVisible();

    server.api().as(user, "password", User.PASSWORD).post("/me/deletion").then().statusCode(204);
    assertThat(line).hasCount(0);
    assertThat(profile.find("[role=alert]")).containsText("has been deleted");
  }

  @Test
  void tabsFollowARegistrationAndAnotherLoginAndATabThatMissedItIsRefused() {
    Visitor first = visitor(Device.DESKTOP).open("/account").press("Enter as a guest");
    first.press("Delete my account");
    String name = Api.freshName();
    Visitor second = newTab(first).open("/account");
    second.touch(ownName(second)).touch(second.find(".masthead-entry")).fill("Name", name);
    second.find("[type=password]").fill(User.PASSWORD);
    second.type("Enter");
    assertThat(first.find("dialog [type=password]")).isVisible();
    assertThat(ownName(first)).hasText(name);

    // A login by another way than the client's is told to no tab.
    User other = server.api().account();
    second
        .page()
        .evaluate(
            """
            ([name, password]) => fetch("/api/v1/sessions", {
              method: "POST",
              headers: { "Content-Type": "application/json" },
              body: JSON.stringify({ name, password }),
            })""",
            new String[] {other.name(), User.PASSWORD});
    first.find("dialog [type=password]").fill(User.PASSWORD);
    first.confirm();
    assertThat(ownName(first)).hasText(other.name());
    assertThat(first.find("dialog")).hasCount(0);
    assertThat(ownName(second)).hasText(other.name());
    json(server.api().as(other).get("/me"), 200);

    assertThat(second.open("/login").heading("You are logged in")).isVisible();
    second.press("Log out");
    assertThat(second.find("[type=password]")).isVisible();
    assertThat(first.button("Enter as a guest")).isVisible();
  }

  @Test
  void theHeadersLoginReturnsToItsPageAndANewTokenOutlivesAFailedRefresh() {
    User owner = server.api().account();
    User bot = server.api().bot(owner);
    Visitor visitor = visitor(Device.PHONE).open("/account");
    visitor.touch(visitor.find(".masthead-entry")).fill("Name", owner.name());
    visitor.find("[type=password]").fill(User.PASSWORD);
    visitor.type("Enter");
    assertThat(visitor.text(bot.name())).isVisible();

    visitor.page().route("**/api/v1/me/bots", Route::abort);
    visitor.press("Make a token").fill("Label", "laptop").confirm();
    assertThat(visitor.text("This may be out of date")).isVisible();
    Assertions.assertThat(visitor.find(".bot-card").innerText()).containsPattern("[\\w-]{43}");
  }
}
