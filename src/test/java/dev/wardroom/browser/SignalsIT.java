package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Sound, motion and notifications. */
class SignalsIT extends InBrowser {
  private static final String COUNT_VOICES =
      """
      window.voices = 0;
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (when) { window.voices++; start.call(this, when); };
      """;

  @Override
  Path chromium() {
    return Chromium.executable();
  }

  @Test
  void shotsAndTheResultAreHeardUntilMutedAndMuteIsRemembered() {
    Visitor player = visitor(Device.DESKTOP);
    player.page().addInitScript(COUNT_VOICES);
    Sparring game = spar(player, "classic").start();
    player.press("Mute").page().reload();
    game.exchange("A1");
    assertThat(voices(player)).isZero();

    player.press("Unmute");
    game.exchange("B1");
    player.page().waitForCondition(() -> voices(player) > 0);
    int beforeTheEnd = voices(player);
    game.opponentResigns();
    player.page().waitForCondition(() -> voices(player) > beforeTheEnd);
  }

  @Test
  void aPlayerIsWarnedBeforeTheirTimeRunsOut() {
    Visitor player = visitor(Device.DESKTOP);
    player.page().clock().install();
    spar(player, "classic", 100);
    assertThat(player.role(AriaRole.TIMER, "Time left")).isVisible();
    player.page().clock().fastForward(97_000);
    assertThat(player.find("[role=alert]")).hasText("Your time is nearly up.");
  }

  @Test
  void aShotIsAnimatedUnlessTheDeviceAsksForLessMotion() {
    Visitor player = visitor(Device.DESKTOP).startCpuGame();
    player.fire("A1");
    Locator shell = player.find(".right .shot-shell");
    assertThat(shell).hasCSS("animation-name", "none");
    player
        .page()
        .emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
    assertThat(shell).hasCSS("animation-name", "shell-fall");
  }

  @Test
  void aChallengeRaisesANotificationWhileThePlayerLooksElsewhere() {
    User user = server.api().account();
    Visitor player = visitor(Device.DESKTOP);
    player.page().context().grantPermissions(List.of("notifications"));
    // Playwright keeps every page focused, and a headless browser has nowhere to show one.
    player
        .page()
        .addInitScript(
            """
        document.hasFocus = () => false;
        ServiceWorkerRegistration.prototype.showNotification = async (title, { body }) => {
          document.documentElement.dataset.notified = `${title}: ${body}`;
        };
        """);
    player.enter("/login", user.name());
    TestSocket challenger = opponent(server.api().guest());
    Duel.challenge(challenger, user);
    assertThat(player.find("html"))
        .hasAttribute(
            "data-notified", "New challenge: " + challenger.user().name() + " challenges you.");
  }

  private static int voices(Visitor player) {
    return (Integer) player.page().evaluate("window.voices");
  }
}
