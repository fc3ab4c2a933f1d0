package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayingIT extends InBrowser {

  @Test
  void aNewcomerOnAPhoneFiresWithTheFourthTapAndAMisTapDoesNot() {
    Visitor player = visitor(Device.PHONE).startCpuGame();
    player.touch(player.enemyCell("E5"));
    assertThat(player.status()).containsText("Fire when ready");
    assertThat(player.button("Fire E5")).isInViewport();
    player.touch(player.enemyCell("E5"));
    assertThat(player.enemyCell("E5")).containsText("last shot");

    player.awaitTurn();
    player.touch(player.enemyCell("A1")).fire("B1");
    assertThat(player.enemyCell("A1")).hasText("A1, water");
    assertThat(player.enemyBoard().boundingBox().width)
        .isGreaterThan(2 * player.ownBoard().boundingBox().width);
  }

  @Test
  void aWholeGameIsPlayedByKeyboardAndToldToAScreenReader() {
    Visitor player = visitor(Device.DESKTOP).open("/");
    tabTo(player, player.button("Play the CPU"), "Enter");
    tabTo(player, player.button("Clear"), "Enter");
    tabTo(player, player.role(AriaRole.GRIDCELL, "A1, water, the carrier fits"), "Enter");
    for (int ship = 0; ship < 3; ship++) {
      player.type("ArrowDown", "Enter");
    }
    player.type("End", "r", "Space");
    assertThat(player.status()).containsText("The destroyer lies from J4 to J5.");
    tabTo(player, player.button("Ready"), "Enter");

    assertThat(player.role(AriaRole.GRID, "Enemy waters").locator("[data-cell=A1]")).isFocused();
    for (int shot = 0; player.awaitTurn(); shot++) {
      String cell = Visitor.CELLS.get(shot);
      player.type("Enter");
      assertThat(player.enemyCell(cell)).containsText("last shot");
      assertThat(player.status()).containsText(Pattern.compile(cell + "|sunk!|You lose"));
      player.type(
          cell.startsWith("J") ? new String[] {"Home", "ArrowDown"} : new String[] {"ArrowRight"});
    }
    assertThat(player.heading("You (win|lose)")).isFocused();
  }

  @Test
  void aClickOnAUsedCellOrOutOfTurnSendsNothing() {
    Visitor player = visitor(Device.DESKTOP);
    List<String> sent = new ArrayList<>();
    player.page().onWebSocket(socket -> socket.onFrameSent(frame -> sent.add(frame.text())));
    Sparring game = spar(player, "classic").start();
    assertThat(player.page()).hasTitle(Pattern.compile("Your turn"));
    assertThat(player.role(AriaRole.TIMER, "Time left")).hasText(Pattern.compile("[45]:\\d\\d"));
    assertThat(player.ownBoard().boundingBox().x).isLessThan(player.enemyBoard().boundingBox().x);
    player.enemyCell("A1").hover();
    assertThat(player.find(".crosshair")).isVisible();

    player.fire("A1");
    assertThat(player.status()).containsText("Hit at A1!");
    assertThat(player.page()).not().hasTitle(Pattern.compile("Your turn"));
    player.touch(player.enemyCell("B1"));
    game.reply();
    player.touch(player.enemyCell("A1")).fire("J10");
    assertThat(sent.stream().filter(frame -> frame.contains("game.fire")).toList()).hasSize(2);
    assertThat(player.find(".right .plate-score")).containsText("1/17");

    game.opponent().close();
    assertThat(player.find(".right .lamp")).hasText("Not connected");
  }

  @Test
  void aSalvoIsMarkedAndThenFired() {
    Visitor player = visitor(Device.DESKTOP);
    spar(player, "salvo").start();
    Stream.of("A3", "B3", "J9", "C3", "J9", "J10")
        .forEach(cell -> player.touch(player.enemyCell(cell)));
    assertThat(player.status()).containsText("mark 1 more cell");
    assertThat(player.button("Fire salvo")).isDisabled();

    player.touch(player.enemyCell("I10")).press("Fire salvo");
    assertThat(player.status()).containsText("Cruiser sunk!");
    assertThat(player.find(".right .board .wreck")).hasCount(1);
    assertThat(player.find(".right .roster")).containsText("cruiser of 3, sunk");
    assertThat(player.find(".right .shot.last")).hasCount(5);
  }

  @Test
  void seaBattleShadesTheWaterThatCannotHoldAShip() {
    Visitor player = visitor(Device.DESKTOP);
    spar(player, "sea-battle").start();
    player.fire("A1");
    assertThat(player.status()).hasText("Hit at A1! Fire again.");
    assertThat(player.enemyCell("B2")).hasText("B2, cannot hold a ship");
    Stream.of("B1", "C1", "D1").forEach(player::fire);
    assertThat(player.find(".right .barren")).hasCount(6);
  }

  @Test
  void hintsAndRestartsAgainstTheCpuSayWhatTheyCostFirst() {
    Visitor player = visitor(Device.DESKTOP).startCpuGame();
    player.fire("E5");
    assertThat(player.find(".right .plate")).containsText(Pattern.compile("Hunting|Targeting"));
    assertThat(player.press("Peek").find("dialog"))
        .containsText("a hint makes this game count as a loss");
    player.type("Escape");
    player.press("Restart");
    assertThat(player.find("dialog")).containsText("count as a loss");
    player.confirm().press("Ready").awaitTurn();
    assertThat(player.enemyCell("E5")).hasText("E5, water");

    player.press("Heat map");
    assertThat(player.find("dialog")).containsText("off every leaderboard");
    player.confirm();
    assertThat(player.enemyCell("E5")).containsText("% chance");
    player.press("Heat map").press("Peek");
    assertThat(player.find(".ship-peeked")).hasCount(5);
    assertThat(player.shipsAfloat(player.enemyBoard())).hasSize(17);
    assertThat(player.text("Assisted")).isVisible();

    player.open("/new/cpu").press("Practise with free hints").press("Ready").fire("E5");
    player.press("Restart").confirm().press("Ready").fire("E5");
    assertThat(player.press("Peek").find(".ship-peeked")).not().hasCount(0);
    assertThat(player.press("Abort").confirm().find(".result")).containsText("a practice game");
  }

  /** Tabs forward, round the page if need be, and presses a key there. */
  private static void tabTo(Visitor player, Locator target, String key) {
    assertThat(target).isVisible();
    for (int stops = 0; stops < 60 && target.and(player.find(":focus")).count() == 0; stops++) {
      player.type("Tab");
    }
    assertThat(target).isFocused();
    // After the page has moved the focus, Enter counts only once another key shows that it was
    // seen.
    player.type("Shift", key);
  }

  @Test
  void aPhoneOnItsSideShowsBothBoardsWholeBesideTheFireButton() {
    Visitor player = visitor(Device.PHONE);
    player.page().setViewportSize(844, 390);
    player.startCpuGame().fire("A1");
    player.find(".masthead").evaluate("masthead => scrollTo(0, masthead.offsetHeight)");

    for (Locator part : List.of(player.ownBoard(), player.enemyBoard(), player.button("Fire"))) {
      assertThat(part).isInViewport(new IsInViewportOptions().setRatio(0.99));
    }
  }
}
