package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.WebSocketRoute;
import com.microsoft.playwright.options.AriaRole;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.TestSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecoveryIT extends InBrowser {

  @Test
  void aReloadResumesTheGameAndASecondTabKeepsInStep() {
    Visitor player = visitor(Device.DESKTOP);
    Sparring game = spar(player, "classic").start();
    game.exchange("A1");
    List<String> fleet = player.shipsAfloat(player.ownBoard());

    player.page().reload();
    assertThat(player.enemyCell("A1")).containsText("hit");
    assertThat(player.shipsAfloat(player.ownBoard())).isEqualTo(fleet);
    Visitor otherTab = new Visitor(player.page().context().newPage(), Device.DESKTOP);
    otherTab.open(player.page().url()).fire("B1");
    assertThat(player.enemyCell("B1")).containsText("hit");
  }

  @Test
  void aShotFiredWhileTheServerIsDeadLandsWhenItIsBack() {
    Visitor player = visitor(Device.DESKTOP).startCpuGame();
    player.fire("A1");
    player.awaitTurn();
    Visitor idler = visitor(Device.PHONE).open("/lobby").press("Enter as a guest");
    assertThat(idler.heading("Lobby chat")).isVisible();

    server.kill();
    try {
      assertThat(player.text("Connection lost")).isVisible();
      player.touch(player.enemyCell("B1"));
    } finally {
      server.start();
    }
    assertThat(player.enemyCell("B1")).containsText("last shot");
    assertThat(player.enemyCell("A1")).containsText(Pattern.compile("miss|hit|sunk"));
    assertThat(player.text("Connection lost")).isHidden();

    TestSocket newcomer = opponent(server.api().guest());
    newcomer.ok("chat.send", "text", "back again");
    assertThat(idler.role(AriaRole.LIST, "Players")).containsText(newcomer.user().name());
    assertThat(idler.find(".chat-log")).containsText("back again");
  }

  @Test
  void aGameThatEndedDuringALostConnectionShowsItsResult() {
    Visitor player = visitor(Device.DESKTOP);
    List<WebSocketRoute> links = new ArrayList<>();
    AtomicBoolean reachable = new AtomicBoolean(true);
    player
        .page()
        .routeWebSocket(
            "**/ws/v1*",
            link -> {
              if (reachable.get()) {
                links.add(link.connectToServer());
              } else {
                link.close();
              }
            });
    Sparring game = spar(player, "classic").start();
    game.exchange("A1");

    reachable.set(false);
    links.forEach(WebSocketRoute::close);
    assertThat(player.text("Connection lost")).isVisible();
    game.opponent().ok("game.resign", "game", game.game());
    reachable.set(true);
    assertThat(player.heading("You win")).isVisible();
  }

  @ParameterizedTest
  @EnumSource(Device.class)
  void aGameThatIsSetBackSaysSoAndTheLostTurnCanBeFiredAgain(Device device) {
    Visitor player = visitor(device);
    Sparring game = spar(player, "classic").start();
    game.exchange("A1");
    player.awaitTurn();
    Runnable failOver = server.database().replicaOf(game.game());
    player.fire("B1");

    failOver.run();

    assertThat(player.find("[role=alert]")).containsText("This game was set back");
    assertThat(player.enemyCell("B1")).not().containsText("hit");
    game.exchange("J10");
    player.press("OK");
    assertThat(player.text("This game was set back")).isHidden();
    game.opponent().ok("game.resign", "game", game.game());
    assertThat(player.find(".fair-play.verified")).containsText("set this game back");
  }

  @Test
  void aGameThatIsLostAltogetherSaysWhy() {
    Visitor player = visitor(Device.PHONE);
    Sparring game = spar(player, "classic").start();

    server.database().lose(game.game());

    assertThat(player.text("This game cannot go on")).isVisible();
    assertThat(player.text("It counts for nobody")).isVisible();
  }

  @Test
  void loggingOutInOneTabEndsTheSessionInTheOther() {
    String name = Api.freshName();
    Visitor lobby = visitor(Device.DESKTOP).enter("/register", name);
    new Visitor(lobby.page().context().newPage(), Device.DESKTOP)
        .open("/player/" + name)
        .press("Log out");
    assertThat(lobby.button("Enter as a guest")).isVisible();

    lobby.follow("Log in").field("Name").fill(name);
    lobby.find("[type=password]").fill("not the password");
    assertThat(lobby.press("Log in").find("[role=alert]")).containsText("password");
  }
}
