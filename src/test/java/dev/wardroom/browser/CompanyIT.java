package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Finding other people, and what goes on around a game with them. */
class CompanyIT extends InBrowser {
  private static final String MARKUP = "<img src=x onerror=alert(1)><b>ahoy</b>";

  @Test
  void aSpectatorSeesShotsButNoShipsUntilTheEndAndChatsApart() {
    Visitor player = visitor(Device.DESKTOP);
    Sparring game = spar(player, "classic").start();
    Visitor spectator = visitor(Device.DESKTOP).open("/game/" + game.game());
    assertThat(player.text("1 watching")).isVisible();

    player.fire("A1");
    assertThat(spectator.status()).containsText("hit A1!");
    assertThat(spectator.find(".board .ship")).hasCount(0);
    spectator.say("try B1");
    assertThat(spectator.find(".chat-text")).hasText("try B1");
    game.opponent().ok("chat.send", "game", game.game(), "text", "good shot");
    assertThat(player.find(".chat-text")).hasText(new String[] {"good shot"});

    game.opponentResigns();
    assertThat(spectator.find(".board .ship")).hasCount(10);
    assertThat(spectator.text("Checked: no ship moved")).isVisible();
  }

  @Test
  void chatStaysTextAndABlockSilencesItsWriter() {
    Visitor reader = visitor(Device.DESKTOP).enter("/register", Api.freshName());
    TestSocket pest = opponent(server.api().account());
    pest.ok("chat.send", "text", MARKUP);
    assertThat(reader.find(".chat-text").last()).hasText(MARKUP);
    assertThat(reader.find(".chat-log img, .chat-log b")).hasCount(0);

    reader.press("Block " + pest.user().name());
    // The name changes hands while the question is open.
    String name = Api.freshName();
    server.api().as(pest.user(), "name", name).put("/me/name").then().statusCode(200);
    server
        .api()
        .as(server.api().account(), "name", pest.user().name())
        .put("/me/name")
        .then()
        .statusCode(200);
    reader.confirm();
    assertThat(reader.find(".chat-log")).not().containsText(MARKUP);
    reader.touch(reader.find(".masthead .name")).press("Unblock " + name);
    assertThat(reader.button("Unblock")).hasCount(0);

    reader.open("/player/" + name).press("Block").confirm();
    assertThat(reader.button("Unblock")).isVisible();
    assertThat(reader.role(AriaRole.LINK, "Challenge")).hasCount(0);
    reader.press("Unblock");
    assertThat(reader.role(AriaRole.LINK, "Challenge")).isVisible();
  }

  @Test
  void aRematchCanBeDeclinedOrAcceptedAndKeepsTheScore() {
    Visitor player = visitor(Device.PHONE);
    Sparring game = spar(player, "classic").start();
    game.exchange("A1");
    game.opponentResigns();
    game.opponent().ok("chat.send", "game", game.game(), "text", "well played");
    assertThat(player.find(".toast")).containsText("well played");
    game.opponent().ok("chat.send", "game", game.game(), "text", "again" + "n".repeat(200));
    assertThat(player.find(".toast")).hasText(new Pattern[] {Pattern.compile("again+…")});
    assertThat(player.text("You have won 1 and lost 0 against")).isVisible();

    player.press("Rematch");
    game.opponent().next("rematch.offered");
    game.opponent().ok("game.declineRematch", "game", game.game());
    assertThat(player.text("The rematch was declined.")).isVisible();
    player.follow("Lobby");
    game.opponent().ok("game.rematch", "game", game.game());
    player.follow("See the offer").press("Accept rematch");
    assertThat(player.button("Ready")).isVisible();
    assertThat(player.find(".series")).containsText("1–0");
  }

  @Test
  void slowGamesWaitInAListAndOneThatEndedMeanwhileIsReported() {
    Visitor player = visitor(Device.PHONE);
    Sparring game = spar(player, "classic", 86_400).start();
    player.open("/").follow("Your turn");
    game.exchange("A1");

    player.page().navigate("about:blank");
    game.opponent().game(game.game(), state -> !state.at("/seats/1/connected").asBoolean());
    game.opponent().ok("game.resign", "game", game.game());
    assertThat(player.open("/").role(AriaRole.LIST, "While you were away"))
        .containsText("You won against");
  }

  @Test
  void quickPlayPairsTwoStrangers() {
    Visitor first = visitor(Device.DESKTOP).open("/").press("Quick play");
    assertThat(first.text("Nobody else is waiting")).isVisible();
    Visitor second = visitor(Device.PHONE).open("/").press("Quick play");
    assertThat(first.button("Ready")).isVisible();
    assertThat(second.page()).hasURL(first.page().url());
  }

  @Test
  void theQueueOffersTheCpuAfterFifteenSeconds() {
    Visitor player =
        visitor(Device.DESKTOP).open("/new/quick").choose("Compact").press("Find an opponent");
    assertThat(player.button("Play the CPU instead")).isVisible();
    assertThat(player.role(AriaRole.TIMER, "Time waited"))
        .not()
        .hasText(Pattern.compile("0:(0\\d|1[0-4])"));
    player.press("Play the CPU instead");
    assertThat(player.heading("Compact")).isVisible();
  }

  @Test
  void aRatedTableTurnsAGuestAwayAndMakesWayForAnUnratedCpuGame() {
    Visitor host = visitor(Device.DESKTOP).enter("/register", Api.freshName());
    host.follow("Open a table").press("Open the table");
    assertThat(host.text("starts an unrated game")).isVisible();
    Visitor guest = visitor(Device.PHONE).open("/");
    guest.field("Type the code").fill(host.find(".table-code strong").textContent());
    assertThat(guest.press("Join").text("it needs an account")).isVisible();

    host.press("Seat the CPU");
    assertThat(host.role(AriaRole.REGION, "About this game")).containsText("Casual");
  }

  @Test
  void aPlayerWhoIsAwayCanBeFoundAndChallengedToASlowGame() {
    User away = server.api().account();
    Visitor player = visitor(Device.PHONE).open("/lobby").press("Enter as a guest");
    player.role(AriaRole.SEARCHBOX, "Find a player").fill(away.name());
    player.follow("Challenge " + away.name() + "$");
    assertThat(player.role(AriaRole.RADIO, "1 day")).isChecked();
    player.press("Send the challenge");
    assertThat(player.text("has your challenge")).isVisible();

    TestSocket returned = opponent(away);
    returned.ok(
        "challenge.decline", "challenge", returned.next("challenge.offered").get("challenge"));
    assertThat(player.text(away.name() + " declined your challenge.")).isVisible();
  }
}
