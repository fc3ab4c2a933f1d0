package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.wardroom.testing.User;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A person at a browser. They find things by role and name, as a screen reader would. */
record Visitor(Page page, Device device) {
  static final List<String> CELLS =
      IntStream.range(0, 100)
          .mapToObj(index -> (char) ('A' + index % 10) + "" + (1 + index / 10))
          .toList();

  private static final Pattern FIRED_AT = Pattern.compile("miss|hit|sunk");
  private static final Pattern UNHIT_SHIP =
      Pattern.compile("\\w+, (carrier|battleship|cruiser|submarine|destroyer|boat)");

  Visitor open(String address) {
    page.navigate(address);
    return this;
  }

  Locator find(String selector) {
    return page.locator(selector);
  }

  Locator text(String text) {
    return page.getByText(text).first();
  }

  Locator role(AriaRole role, String name) {
    return page.getByRole(role, new Page.GetByRoleOptions().setName(Pattern.compile("^" + name)));
  }

  /** Here and below, a name is a pattern for how the accessible name starts. */
  Locator button(String name) {
    return role(AriaRole.BUTTON, name);
  }

  Locator heading(String name) {
    return role(AriaRole.HEADING, name);
  }

  Locator field(String label) {
    return role(AriaRole.TEXTBOX, label);
  }

  Visitor fill(String label, String text) {
    field(label).fill(text);
    return this;
  }

  Visitor press(String button) {
    return touch(button(button));
  }

  Visitor follow(String link) {
    return touch(role(AriaRole.LINK, link).first());
  }

  Visitor choose(String option) {
    touch(role(AriaRole.RADIO, option));
    return this;
  }

  /** Says yes in the dialog that is open. */
  Visitor confirm() {
    return touch(find("dialog .primary"));
  }

  Visitor touch(Locator target) {
    if (device == Device.PHONE) {
      target.tap();
    } else {
      target.click();
    }
    return this;
  }

  void type(String... keys) {
    Stream.of(keys).forEach(page.keyboard()::press);
  }

  /** Fills in the form at {@code /login} or {@code /register}, and arrives in the lobby. */
  Visitor enter(String form, String name) {
    open(form).field("Name").fill(name);
    find("[type=password]").fill(User.PASSWORD);
    type("Enter");
    assertThat(heading("Open tables")).isVisible();
    return this;
  }

  void say(String message) {
    field("Message").fill(message);
    press("Send");
  }

  Locator status() {
    return find("#status-line[role=status]");
  }

  Locator ownBoard() {
    return find("table[aria-label='Your fleet']");
  }

  Locator enemyBoard() {
    return find("table[aria-label='Enemy waters']");
  }

  Locator ownCell(String cell) {
    return ownBoard().locator("[data-cell=" + cell + "]");
  }

  Locator enemyCell(String cell) {
    return enemyBoard().locator("[data-cell=" + cell + "]");
  }

  List<String> shipsAfloat(Locator board) {
    assertThat(board).isVisible();
    return board.locator("[data-cell]").allTextContents().stream()
        .filter(description -> UNHIT_SHIP.matcher(description).matches())
        .map(description -> description.substring(0, description.indexOf(',')))
        .toList();
  }

  Visitor startCpuGame() {
    open("/").press("Play the CPU").press("Ready");
    assertThat(status()).containsText("Your turn");
    return this;
  }

  /** Waits for the turn, fires, and waits for the result. */
  void fire(String cell) {
    touch(enemyCell(cell).and(find(".target")));
    if (device == Device.PHONE) {
      press("Fire " + cell);
    }
    assertThat(enemyCell(cell)).containsText(FIRED_AT);
  }

  /** Waits until a shot is due from this player or the game is over, and says which. */
  boolean awaitTurn() {
    assertThat(find(".target, .result").first()).isVisible();
    return !find(".result").isVisible();
  }
}
