package dev.wardroom.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.lobby.challenge.Challenges;
import dev.wardroom.lobby.rematch.Rematches;
import dev.wardroom.platform.Ids;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeIT extends OnCluster {

  @Test
  void aChallengeCrossesNodesWithItsTermsAndAcceptingAgainGivesTheSameGame() {
    TestSocket from = account(api);
    TestSocket to = account(otherNode);

    String challenge =
        Duel.challenge(from, to.user(), "ruleset", "salvo", "rated", true, "turnSeconds", 60);
    assertThat(
            Duel.challenge(from, to.user(), "ruleset", "salvo", "rated", true, "turnSeconds", 60))
        .isEqualTo(challenge);
    JsonNode offer = to.next("challenge.offered");
    String game = to.ok("challenge.accept", "challenge", challenge).get("game").asText();

    assertThat(
            Stream.of("/challenge", "/from/id", "/ruleset", "/rated", "/turnSeconds")
                .map(field -> offer.at(field).asText()))
        .containsExactly(challenge, from.user().id(), "salvo", "true", "60");
    assertThat(from.game(game, "placing").get("remainingMs").asLong()).isBetween(1L, 90_000L);
    to.ok("game.abort", "game", game);
    assertThat(to.ok("challenge.accept", "challenge", challenge).get("game").asText())
        .isEqualTo(game);
  }

  @ParameterizedTest
  @ValueSource(strings = {"declined", "cancelled", "replaced", "expired"})
  void bothHearWhyAChallengeClosedAndItCannotBeAccepted(String reason) {
    TestSocket from = guest(api);
    TestSocket to = guest(otherNode);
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

    TestSocket back = connect(otherNode, away);
    assertThat(back.frames())
        .extracting(frame -> frame.get("type").asText())
        .containsExactly("hello", "challenge.offered", "synced");
    String game = back.ok("challenge.accept", "challenge", challenge).get("game").asText();
    connect(api, from.user()).game(game, "placing");
  }

  @Test
  void quickOffersGoWithTheirSenderAndSlowOnesStay() {
    Duel duel = Duel.start(guest(api), guest(otherNode));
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
    TestSocket third = guest(otherNode);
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

  @Test
  void rematchesAlternateTheFirstShotAndKeepTheScore() {
    Duel duel = Duel.start(guest(api), guest(otherNode), "ruleset", "compact").place();
    duel.host().refused("not-finished", "game.rematch", "game", duel.id());

    for (int played = 1; played <= 2; played++) {
      TestSocket first = duel.mover();
      duel.visitor().ok("game.resign", "game", duel.id());
      assertThat(duel.host().ok("game.rematch", "game", duel.id()).has("game")).isFalse();
      assertThat(
              duel.visitor()
                  .next("rematch.offered", frame -> frame.get("seat").asInt() == 0)
                  .get("game")
                  .asText())
          .isEqualTo(duel.id());
      String next = duel.visitor().ok("game.rematch", "game", duel.id()).get("game").asText();
      assertThat(duel.host().ok("game.rematch", "game", duel.id()).get("game").asText())
          .isEqualTo(next);

      duel = Duel.of(next, duel.host(), duel.visitor()).place();
      assertThat(duel.mover()).isNotEqualTo(first);
      assertThat(duel.state().get("score")).hasToString("[" + played + ",0]");
      assertThat(duel.state().get("ruleset").asText()).isEqualTo("compact");
    }
  }

  @Test
  void aRematchOfferSurvivesAReloadAndCanBeDeclinedOrExpire() {
    Duel duel = Duel.start(guest(api), guest(api));
    duel.host().ok("game.resign", "game", duel.id());
    guest(api).refused("not-a-player", "game.rematch", "game", duel.id());
    duel.host().ok("game.rematch", "game", duel.id());

    TestSocket reloaded = connect(otherNode, duel.visitor().user());
    reloaded.next("rematch.offered");
    reloaded.ok("game.declineRematch", "game", duel.id());
    assertThat(duel.host().next("rematch.closed").get("reason").asText()).isEqualTo("declined");

    assertThat(reloaded.ok("game.rematch", "game", duel.id()).has("game")).isFalse();
    database.run(
        "update rematch set expires_at = expires_at - interval '2 min' where game_id = ?",
        duel.id());
    assertThat(duel.host().next("rematch.closed").get("reason").asText()).isEqualTo("expired");
  }

  @Test
  void theCpuAlwaysAgreesToARematchAndTheAdmiralRemembersTheFleet() {
    TestSocket player = guest(api);
    String game = player.ok("game.open", "level", "admiral").get("game").asText();
    assertThat(player.game(game, "placing").at("/events/1/memory")).isEmpty();
    Duel.place(player, game);
    player.ok("game.resign", "game", game);

    String next = player.ok("game.rematch", "game", game).get("game").asText();

    assertThat(player.game(next, "placing").at("/events/1/memory"))
        .extracting(JsonNode::asText)
        .containsExactly(Fleets.inRows(Ruleset.CLASSIC).toString());
  }

  @Test
  void aChallengeWhoseNodeDiedBeforeTellingAnybodyStillArrives() {
    TestSocket from = guest(api);
    TestSocket to = guest(otherNode);
    String id = Ids.next();
    database.run(
        "insert into challenge (id, from_id, to_id, ruleset, rated, expires_at) values (?, ?, ?, 'CLASSIC', false, now() + interval '1 min')",
        id,
        from.user().id(),
        to.user().id());

    assertThat(to.next("challenge.offered").get("challenge").asText()).isEqualTo(id);
    assertThat(from.next("challenge.sent").get("challenge").asText()).isEqualTo(id);
  }

  @Test
  void closedOffersAreForgottenAWeekAfterTheirGameEnded() {
    Duel first = Duel.start(guest(api), guest(api));
    first.host().ok("game.resign", "game", first.id());
    first.host().ok("game.rematch", "game", first.id());
    String second = first.visitor().ok("game.rematch", "game", first.id()).get("game").asText();
    String host = first.host().user().id();
    database.run(
        "update challenge set created_at = now() - interval '8 days' where from_id = ?", host);
    database.run(
        "update rematch set created_at = now() - interval '8 days' where from_id = ?", host);
    String age = "update game set ended_at = now() - interval '8 days' where id = ?";

    assertThat(offersKept(host)).containsExactly("challenge", "rematch");
    database.run(age, first.id());
    assertThat(offersKept(host)).as("while the rematch is being played").containsExactly("rematch");
    first.host().ok("game.resign", "game", second);
    database.run(age, second);
    assertThat(offersKept(host)).isEmpty();
  }

  private List<String> offersKept(String sender) {
    database.run(Challenges.DELETE_OLD);
    database.run(Rematches.DELETE_OLD);
    return database.run(
        "select 'challenge' from challenge where from_id = ? union all select 'rematch' from rematch where from_id = ?",
        sender,
        sender);
  }
}
