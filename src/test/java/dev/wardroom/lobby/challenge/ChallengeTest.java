package dev.wardroom.lobby.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ChallengeTest extends OnServer {

  @ParameterizedTest
  @ValueSource(strings = {"declined", "cancelled", "replaced", "expired"})
  void bothHearWhyAChallengeClosedAndItCannotBeAccepted(String reason) {
    TestSocket from = guest(api);
    TestSocket to = guest(api);
    String challenge = Duel.challenge(from, to.user());

    switch (reason) {
      case "declined" -> to.ok("challenge.decline", "challenge", challenge);
      case "cancelled" -> from.ok("challenge.cancel", "challenge", challenge);
      case "replaced" -> Duel.challenge(from, to.user(), "ruleset", "compact");
      default ->
          database.run(
              "update challenge set expires_at = expires_at - interval '2 min' where id = ?",
              challenge);
    }

    assertThat(List.of(from, to))
        .extracting(socket -> socket.next("challenge.closed").get("reason").asText())
        .containsOnly(reason);
    assertThat(to.refused("challenge-closed", "challenge.accept", "challenge", challenge))
        .contains(reason);
  }

  @Test
  void onlyItsOwnPartiesAnswerAChallenge() {
    TestSocket from = account(api);
    TestSocket to = guest(api);
    String challenge = Duel.challenge(from, to.user());

    from.refused("not-your-challenge", "challenge.accept", "challenge", challenge);
    to.refused("not-your-challenge", "challenge.cancel", "challenge", challenge);
    guest(api).refused("not-your-challenge", "challenge.decline", "challenge", challenge);
    from.refused("not-yourself", "challenge.create", "to", from.user().name());
    assertThat(
            from.refused(
                "rated-needs-accounts", "challenge.create", "to", to.user().name(), "rated", true))
        .contains(to.user().name());
  }

  @Test
  void onlyASlowChallengeWaitsForSomebodyOffline() {
    TestSocket from = guest(api);
    User away = api.guest();

    from.refused("player-offline", "challenge.create", "to", away.name(), "turnSeconds", 300);
    String challenge = Duel.challenge(from, away, "turnSeconds", 301);
    from.close();

    TestSocket back = connect(api, away);
    assertThat(back.frames())
        .extracting(frame -> frame.get("type").asText())
        .containsExactly("hello", "challenge.offered", "synced");
    String game = back.ok("challenge.accept", "challenge", challenge).get("game").asText();
    connect(api, from.user()).game(game, "placing");
  }

  @Test
  void quickOffersGoWithTheirSenderAndSlowOnesStay() {
    Duel duel = Duel.start(guest(api), guest(api));
    duel.host().ok("game.resign", "game", duel.id());
    duel.host().ok("game.rematch", "game", duel.id());
    String quick = Duel.challenge(duel.host(), duel.visitor().user());
    TestSocket patient = guest(api);
    String slow = Duel.challenge(duel.host(), patient.user(), "turnSeconds", 3600);

    duel.host().close();

    assertThat(
            duel.visitor()
                .next("challenge.closed", frame -> frame.get("challenge").asText().equals(quick))
                .get("reason")
                .asText())
        .isEqualTo("cancelled");
    assertThat(duel.visitor().next("rematch.closed").get("reason").asText()).isEqualTo("cancelled");
    patient.ok("challenge.accept", "challenge", slow);
  }

  @Test
  void aPersonHasOneLiveGameWithSlowAndCpuGamesBesideItUpToTheCap() {
    TestSocket busy = guest(api);
    TestSocket third = guest(api);
    Duel live = Duel.start(busy, guest(api), "turnSeconds", 300);

    String challenge = Duel.challenge(third, busy.user());
    busy.refused("already-playing", "challenge.accept", "challenge", challenge);
    busy.refused("already-playing", "challenge.create", "to", third.user().name());
    busy.refused("already-playing", "queue.join");
    Duel.start(busy, third, "turnSeconds", 301);
    for (int game = 3; game <= 20; game++) {
      busy.ok("game.open", "level", "random");
    }
    busy.refused("too-many", "game.open", "level", "random");

    busy.ok("game.resign", "game", live.id());
    busy.ok("challenge.accept", "challenge", challenge);
  }
}
