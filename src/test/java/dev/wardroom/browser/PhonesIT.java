package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wardroom.browser.Phones.atEachSize;
import static dev.wardroom.browser.Phones.fits;
import static dev.wardroom.browser.Phones.inSight;
import static dev.wardroom.browser.Phones.isOnItsSide;
import static dev.wardroom.browser.Phones.unbroken;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.WebSocketRoute;
import com.microsoft.playwright.options.AriaRole;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The layout on phones, with long names and many offers. */
class PhonesIT extends InBrowser {
  private static final int DAY = 86_400;
  private static final int LONGEST_NAME = 24;

  private boolean reachable = true;

  @Test
  void aGameKeepsItsBoardsShipsAndButtonsInSight() {
    User user = account(LONGEST_NAME);
    TestSocket me = opponent(user);
    TestSocket rival = opponent(account(LONGEST_NAME));
    Duel first = Duel.start(rival, me, "ruleset", "sea-battle", "turnSeconds", DAY);
    Visitor player = visitor(Device.PHONE);
    List<WebSocketRoute> links = cuttableLinks(player);
    player.enter("/login", user.name()).open("/game/" + first.id());
    atEachSize(
        player,
        ".placing",
        () -> inSight(player.ownCell("J10"), player.button("Random"), player.button("Ready")));

    first.place().miss(2);
    Runnable boardsAreInSight =
        () -> inSight(player.status(), player.enemyCell("J10"), player.find(".trigger .button"));
    atEachSize(
        player,
        ".theatre",
        () -> {
          boardsAreInSight.run();
          inSight(player.find(".left .side-chart"), player.find(".right .plate .roster"));
        });

    Duel.challenge(opponent(account(LONGEST_NAME)), user, "turnSeconds", 3 * DAY);
    TestSocket hurried = opponent(account(17));
    Duel.challenge(hurried, user, "turnSeconds", 30);
    assertThat(player.find(".offer")).containsText(new String[] {hurried.user().name()});
    atEachSize(player, ".offer", boardsAreInSight);
    player.press("Decline");
    assertThat(player.find(".offer")).containsText("3 days");
    player.press("Decline");
    assertThat(player.find(".offer")).hasCount(0);

    player.press("Continue on another device");
    atEachSize(
        player, ".device-code", () -> inSight(player.find(".qr-code"), player.button("Close$")));
    player.press("Close$").page().evaluate("scrollTo(0, 0)");

    reachable = false;
    links.get(links.size() - 1).close();
    atEachSize(
        player,
        ".link-banner",
        () -> {
          inSight(player.find(".link-banner"), player.find(".wordmark"), player.button("Mute"));
          inSight(player.status(), player.enemyCell("J10"));
        });
  }

  @Test
  void aResultAndItsReplayFitWithTheLongestNames() {
    User user = account(LONGEST_NAME);
    TestSocket me = opponent(user);
    TestSocket rival = opponent(account(LONGEST_NAME));
    Duel first = Duel.start(rival, me, "turnSeconds", DAY).place();
    first.winBy(me);
    rival.ok("game.rematch", "game", first.id());
    Duel second =
        Duel.of(me.ok("game.rematch", "game", first.id()).get("game").asText(), rival, me);
    second.place().winBy(rival);
    Visitor player =
        visitor(Device.PHONE).enter("/login", user.name()).open("/game/" + second.id());
    rival.ok("game.rematch", "game", second.id());
    assertThat(player.button("Accept rematch")).isVisible();
    atEachSize(
        player,
        ".result .series",
        () -> {
          inSight(player.button("Decline"), player.find(".result .series"));
          unbroken(player.find(".result .series strong"));
        });

    assertThat(player.press("Decline").button("Accept rematch")).isHidden();

    player.page().context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
    player.open("/match/" + first.id() + "?shot=1");
    for (int shot = 2; shot <= 3; shot++) {
      player.press("Next shot");
      assertThat(player.find(".replay-commentary")).containsText("Shot " + shot + " of");
      atEachSize(
          player,
          ".ladder",
          () -> {
            player
                .find(".replay-bar")
                .evaluate("(bar) => scrollBy(0, bar.getBoundingClientRect().top)");
            inSight(player.button("Next shot"), player.find(".large .under-fire"));
            if (isOnItsSide(player)) {
              inSight(player.find(".small .side-chart"));
            }
          });
    }
    assertThat(player.find(".ladder .own").first()).containsText("This game");
    assertThat(player.text("Each level had one try of its own")).isVisible();
    assertThat(player.press("Copy link").find(".toast")).isVisible();
    assertThat((String) player.page().evaluate("navigator.clipboard.readText()"))
        .endsWith("/match/" + first.id() + "?shot=3");
  }

  @Test
  void theCpuIsStartedByTheButtonInSightAndAHintBringsItsBoardBack() {
    Visitor player = visitor(Device.PHONE).open("/new/cpu");
    atEachSize(
        player,
        ".setup",
        () -> {
          if (!isOnItsSide(player)) {
            inSight(player.button("Start the game"));
          }
        });
    player.press("Practise").press("Ready");
    assertThat(player.status()).containsText("Your turn");
    for (String hint : List.of("Heat map", "Peek")) {
      player.touch(player.find(".small .side-enlarge")).press(hint);
      assertThat(player.button(hint)).hasAttribute("aria-pressed", "true");
      assertThat(player.find(".right.large [data-cell=A1]")).isInViewport();
      inSight(player.enemyCell("A1"), player.enemyCell("J10"));
    }
  }

  @Test
  void pagesFitAndNamesStayWholeUnderManyOffers() {
    User user = account(LONGEST_NAME);
    TestSocket me = opponent(user);
    TestSocket rival = opponent(account(17));
    Duel.start(rival, me, "rated", true, "ruleset", "salvo").place().winBy(rival);
    Duel.start(rival, me, "turnSeconds", DAY);
    String table = rival.ok("game.open", "turnSeconds", DAY).get("game").asText();
    Duel.challenge(rival, user, "turnSeconds", DAY);
    for (int others = 0; others < 5; others++) {
      Duel.challenge(opponent(server.api().guest()), user, "turnSeconds", DAY);
    }
    Visitor player = visitor(Device.PHONE).enter("/login", user.name());
    String name = rival.user().name();

    atEachSize(
        player,
        "text=Show all 6 challenges",
        () -> {
          assertThat(player.find(".banners").boundingBox().height)
              .isLessThan(player.page().viewportSize().height / 4.0);
          unbroken(named(player.find(".offer"), name));
          unbroken(named(player.role(AriaRole.LIST, "Your games"), name));
        });
    assertThat(player.role(AriaRole.LIST, "Players").locator("li:has-text('" + name + "')"))
        .containsText("in Salvo");
    assertThat(player.find(".bell"))
        .hasCSS(
            "color", (String) player.button("Mute").evaluate("(it) => getComputedStyle(it).color"));
    assertThat(player.press("Show all").button("Accept")).hasCount(6);

    atEachSize(
        player.open("/leaderboard?ruleset=salvo"),
        ".standings",
        () -> {
          unbroken(named(player.find(".standings"), name));
          unbroken(player.find(".standings .mine td").nth(1));
        });
    atEachSize(player.open("/game/" + table), ".seat", () -> unbroken(player.find(".seat bdi")));
    atEachSize(player.open("/player/" + user.id()), ".figures", () -> unbroken(player.find("h1")));
    fits(player.open("/notices"), ".notice-row");
    fits(player.open("/account"), ".rows");
    fits(player.open("/"), ".way");

    String code =
        Api.json(server.api().as(user).post("/me/device-codes"), 201).get("code").asText();
    Visitor newcomer = visitor(Device.PHONE);
    fits(newcomer.open("/continue#" + code), "text=Continue as");
    fits(newcomer.open("/forgot-password"), "[name=code]");
  }

  private static Locator named(Locator within, String name) {
    return within.locator("bdi:text-is('" + name + "')");
  }

  /** An account whose name has so many characters, and no space to break at. */
  private static User account(int letters) {
    String end = Api.freshName();
    String name = "Wolfeschlegelsteinhausen".substring(0, letters - end.length()) + end;
    return User.of(
        Api.json(
            Api.credentials(server.api().request(), name, User.PASSWORD).post("/accounts"), 201));
  }

  private List<WebSocketRoute> cuttableLinks(Visitor visitor) {
    List<WebSocketRoute> links = new ArrayList<>();
    visitor
        .page()
        .routeWebSocket(
            "**/ws/v1*",
            link -> {
              if (reachable) {
                links.add(link.connectToServer());
              } else {
                link.close();
              }
            });
    return links;
  }
}
