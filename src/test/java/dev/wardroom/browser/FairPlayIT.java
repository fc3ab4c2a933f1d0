package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FairPlayIT extends InBrowser {

  @Test
  void onAnInsecureOriginFriendsInviteCopyTheLinkPlayAndVerify() {
    String origin = "http://" + Chromium.INSECURE_HOST + ":" + server.port();
    Visitor host = visitor(Device.DESKTOP, origin).open("/").press("Invite a friend");
    assertThat(host.page().evaluate("!!(isSecureContext || navigator.clipboard || crypto.subtle)"))
        .isEqualTo(false);
    assertThat(host.press("Copy link").text("Link copied.")).isVisible();

    Visitor friend = visitor(Device.PHONE, origin).open("/");
    friend.field("Type the code").press("ControlOrMeta+v");
    assertThat(friend.field("Type the code")).hasValue(host.page().url());
    friend.open(friend.field("Type the code").inputValue()).press("Take the seat").press("Ready");
    host.press("Ready");

    assertThat(host.find(".under-fire")).isVisible();
    boolean hostStarts = host.find(".right .under-fire").isVisible();
    for (String cell : List.of("A1", "E5")) {
      (hostStarts ? host : friend).fire(cell);
      (hostStarts ? friend : host).fire(cell);
    }
    friend.press("Resign").confirm();
    assertThat(host.text("Checked: no ship moved")).isVisible();
    assertThat(friend.text("Checked: no ship moved")).isVisible();
    assertThat(host.find(".result")).containsText("because a guest played");
  }

  @Test
  void theBadgeOutlivesAReloadButIsNotGivenToWhoeverCameLate() {
    Visitor player = visitor(Device.DESKTOP);
    Sparring game = spar(player, "classic").start();
    game.exchange("A1");
    game.opponentResigns();
    player.page().reload();
    assertThat(player.text("Checked: no ship moved")).isVisible();

    Visitor stranger = visitor(Device.DESKTOP).open("/game/" + game.game());
    assertThat(stranger.text("Record is consistent")).isVisible();
    assertThat(stranger.page()).hasURL(Pattern.compile("/match/" + game.game()));
  }

  @Test
  void aShipThatMovedIsCaught() {
    assertCaught(
        frame ->
            frame.contains("\"ended\"") ? frame.replace("\"at\":\"A1\"", "\"at\":\"A9\"") : frame,
        "fleet does not match the commitment");
  }

  @Test
  void aHitReportedAsAMissIsCaught() {
    assertCaught(
        frame -> frame.replace("\"result\":\"hit\"", "\"result\":\"miss\""),
        "shot at A1 was reported as \"miss\"");
  }

  @Test
  void aCommitmentThatChangesAtAReloadIsCaught() {
    AtomicBoolean reloaded = new AtomicBoolean();
    Visitor player =
        behind(
            frame ->
                reloaded.get()
                    ? frame
                    : frame.replaceAll("\"commitment\":\"\\w{8}", "\"commitment\":\"00000000"));
    Sparring game = spar(player, "classic").start();
    game.exchange("A1");
    reloaded.set(true);
    player.page().reload();
    player.awaitTurn();
    game.opponentResigns();
    assertWarns(player, "does not match the commitment");
  }

  private void assertCaught(UnaryOperator<String> doctor, String fault) {
    Visitor player = behind(doctor);
    Sparring game = spar(player, "classic").start();
    game.exchange("A1");
    game.opponentResigns();
    assertWarns(player, fault);
  }

  private static void assertWarns(Visitor player, String fault) {
    assertThat(player.find(".fair-play[role=alert]")).containsText(fault);
    assertThat(player.text("Checked: no ship moved")).isHidden();
  }

  /** A visitor whose every frame from the server is rewritten on the way. */
  private Visitor behind(UnaryOperator<String> doctor) {
    Visitor visitor = visitor(Device.DESKTOP);
    visitor
        .page()
        .routeWebSocket(
            "**/ws/v1*",
            page ->
                page.connectToServer().onMessage(frame -> page.send(doctor.apply(frame.text()))));
    return visitor;
  }
}
