package dev.wardroom.browser;

import static dev.wardroom.browser.Audit.audit;

import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs axe on every screen: light on a desktop, and dark on a phone. */
class AccessibilityIT extends InBrowser {
  @ParameterizedTest
  @EnumSource(Device.class)
  void axeFindsNothingOutsideAGame(Device device) {
    TestSocket winner = opponent(server.api().account());
    User loser = server.api().account();
    Duel duel = Duel.start(winner, opponent(loser), "rated", true).place();
    duel.winBy(winner);
    String table = winner.ok("game.open").get("game").asText();

    Visitor visitor = visitor(device);
    audit(visitor.open("/"), "Have a code?");
    audit(visitor.open("/login"), "Welcome back");
    audit(visitor.open("/register"), "At least 8");
    audit(visitor.open("/rules"), "Hide your fleet");
    audit(visitor.open("/new/cpu"), "Density");
    audit(visitor.open("/lobby"), "Come aboard");
    audit(visitor.open("/game/" + table), "Take the seat");
    audit(visitor.open("/join/nothing"), "Could not find");
    audit(visitor.open("/nowhere"), "no page");
    audit(visitor.open("/bots?shot=30"), "same fleet");

    visitor.enter("/login", loser.name());
    winner.ok("chat.send", "text", "another?");
    Duel.challenge(winner, loser, "turnSeconds", 86_400);
    audit(visitor, "challenges you");
    audit(visitor.press("Decline").open("/challenge/" + winner.user().name()), "Stakes");
    audit(visitor.open("/notices"), "Notifications");
    audit(visitor.open("/leaderboard"), "still provisional");
    audit(visitor.open("/player/" + loser.name()), "JSON Lines");
    audit(visitor.open("/match/" + duel.id() + "?shot=20"), "same fleet");
    audit(visitor.open("/queue?clock=" + (device == Device.PHONE ? 17 : 18)), "Looking for");
    audit(visitor.open("/").press("Invite a friend"), "the code");
  }

  @ParameterizedTest
  @EnumSource(Device.class)
  void axeFindsNothingInAGame(Device device) {
    Visitor player = visitor(device);
    Sparring game = spar(player, "classic");
    audit(player, "press Ready");
    game.start().exchange("A1");
    audit(player, "Ship's log");
    audit(player.press("Resign"), "Never mind");
    audit(player.confirm(), "Checked: no ship moved");
    audit(player.startCpuGame().press("Heat map").confirm(), "Assisted");
  }
}
