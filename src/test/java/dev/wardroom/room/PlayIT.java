package dev.wardroom.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.platform.Json;
import dev.wardroom.rules.Commitments;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Secret;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whole games, over sockets, with the players on different nodes. */
class PlayIT extends OnCluster {

  @ParameterizedTest
  @EnumSource
  void twoPlayersPlayToTheEndAndTheRecordHoldsWhatTheySaw(Ruleset ruleset) {
    Duel duel = Duel.start(guest(api), guest(otherNode), "ruleset", ruleset).place();
    Api.problem(api.request().get("/matches/{id}", duel.id()), 404, "unknown-game");

    JsonNode ended = duel.winBy(duel.visitor());

    assertThat(ended.get("winner").asInt()).isEqualTo(1);
    assertThat(ended.get("reason").asText()).isEqualTo("sunk");
    JsonNode events = duel.state().get("events");
    assertThat(duel.visitor().game(duel.id(), "ended").get("events")).isEqualTo(events);
    assertThat(api.get("/matches/{id}", duel.id()).get("events")).isEqualTo(events);
    for (Seat seat : Seat.BOTH) {
      Secret salt = Secret.parse(ended.get("salts").get(seat.index()).asText());
      assertThat(events.get(2 + seat.index()).get("commitment").asText())
          .isEqualTo(Commitments.ofFleet(duel.id(), seat, salt, Fleets.inRows(ruleset)));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theHostSeatsTheCpuAndPlaysItToTheEnd(Ruleset ruleset) {
    TestSocket host = guest(api);
    String game = host.ok("game.open", "ruleset", ruleset).get("game").asText();
    assertThat(host.game(game, "waiting").at("/seats/1/player").isNull()).isTrue();

    host.ok("game.addBot", "game", game, "level", "density");
    JsonNode state = host.game(game, "placing");
    assertThat(state.at("/seats/1/player/kind").asText()).isEqualTo("cpu");
    assertThat(state.get("remainingMs").isNull()).isTrue();
    Duel.place(host, game);
    JsonNode ended = Duel.playCpu(host, game, Fleets.targets(Fleets.inRows(ruleset), true));

    assertThat(ended.get("reason").asText()).isEqualTo("sunk");
    String seed = ended.at("/seeds/1").asText();
    assertThat(state.at("/events/1/seedCommitment").asText())
        .isEqualTo(
            DigestUtils.sha256Hex(
                game + "|1|density|" + state.at("/events/1/botVersion") + "|" + seed));
    assertThat(api.get("/matches/{id}", game).get("events").findValuesAsText("mode"))
        .contains("hunting", "targeting");
  }

  @Test
  void shotsAreRefusedInTheProtocolsOrderAndChangeNothing() {
    Duel duel = Duel.start(guest(api), guest(otherNode)).place().miss(2);
    TestSocket mover = duel.mover();
    String used = duel.state().at("/events/4/shots/0/cell").asText();

    duel.other(mover)
        .refused("stale-turn", "game.fire", "game", duel.id(), "turn", 9, "cells", List.of("Z9"));
    duel.other(mover)
        .refused(
            "not-your-turn", "game.fire", "game", duel.id(), "turn", 3, "cells", List.of("Z9"));
    assertThat(
            mover.refused(
                "bad-cell",
                "game.fire",
                "game",
                duel.id(),
                "turn",
                3,
                "cells",
                List.of(used, "K11")))
        .contains("K11");
    mover.refused(
        "wrong-shot-count", "game.fire", "game", duel.id(), "turn", 3, "cells", List.of());
    assertThat(
            mover.refused(
                "already-fired", "game.fire", "game", duel.id(), "turn", 3, "cells", List.of(used)))
        .contains(used);
    guest(api)
        .refused("not-a-player", "game.fire", "game", duel.id(), "turn", 3, "cells", List.of("A1"));

    mover.ok("game.fire", "game", duel.id(), "turn", 3, "cells", List.of(" a1 "));
    assertThat(duel.state().get("version").asInt()).isEqualTo(7);
    assertThat(Duel.lastEvent(duel.state()).get("shots"))
        .hasToString("[{\"cell\":\"A1\",\"result\":\"hit\"}]");
  }

  @Test
  void aShotSentAgainCountsOnceEvenFromAnotherNodeAndAfterTheEnd() {
    Duel duel = Duel.start(guest(api), guest(api)).place();
    TestSocket mover = duel.mover();
    TestSocket elsewhere = connect(otherNode, mover.user());

    mover.ok("game.fire", "game", duel.id(), "turn", 1, "cells", List.of("J10"));
    elsewhere.ok("game.fire", "game", duel.id(), "turn", 1, "cells", List.of("j10"));
    elsewhere.refused(
        "stale-turn", "game.fire", "game", duel.id(), "turn", 1, "cells", List.of("J9"));
    mover.ok("game.resign", "game", duel.id());

    mover.ok("game.fire", "game", duel.id(), "turn", 1, "cells", List.of("J10"));
    mover.ok("game.resign", "game", duel.id());
    mover.ok("game.join", "game", duel.id());
    Duel.place(mover, duel.id());
    duel.other(mover).refused("game-over", "game.resign", "game", duel.id());
    assertThat(api.get("/matches/{id}", duel.id()).get("events"))
        .extracting(event -> event.get("kind").asText())
        .containsExactly("seated", "seated", "placed", "placed", "fired", "ended");
  }

  @Test
  void eachSideSeesTheOtherGoFromAwayToConnectedToReady() {
    User absent = api.guest();
    TestSocket host = connect(otherNode, absent);
    TestSocket visitor = guest(api);
    Duel duel = Duel.start(host, visitor);

    host.close();
    visitor.game(duel.id(), state -> !state.at("/seats/0/connected").asBoolean());
    visitor.ok("game.watch", "game", duel.id());
    assertThat(visitor.game(duel.id(), "placing").at("/seats/0/connected").asBoolean()).isFalse();

    TestSocket back = connect(otherNode, absent);
    Duel.place(back, duel.id());
    eventually()
        .untilAsserted(
            () -> {
              visitor.ok("game.watch", "game", duel.id());
              JsonNode seat = visitor.game(duel.id(), "placing").at("/seats/0");
              assertThat(List.of(seat.get("connected").asBoolean(), seat.get("ready").asBoolean()))
                  .containsOnly(true);
            });
  }

  @Test
  void theLateCloseOfAnOldSocketDoesNotMarkItsPlayerAbsent() {
    Duel duel = Duel.start(guest(api), guest(api)).place();
    TestSocket fresh = connect(api, duel.host().user());

    duel.host().close();
    new Duel(duel.id(), fresh, duel.visitor()).winBy(fresh);

    assertThat(duel.visitor().received("game.presence")).isEmpty();
  }

  @Test
  void severalTabsStayInStepAndAllLearnTheFleet() {
    TestSocket host = guest(api);
    TestSocket tab = connect(otherNode, host.user());
    Duel duel = Duel.start(host, guest(api));
    tab.game(duel.id(), "placing");

    duel.place().miss(3);

    JsonNode state = tab.game(duel.id(), seen -> seen.get("version").asInt() == 7);
    assertThat(state.get("events")).isEqualTo(duel.state().get("events"));
    assertThat(state.get("fleet"))
        .isEqualTo(Json.mapper().valueToTree(Fleets.inRows(Ruleset.CLASSIC).placements()));
  }

  @Test
  void aReturningPlayerGetsUnfinishedGamesAndHearsOnceOfThoseThatEnded() {
    Duel kept = Duel.start(guest(api), guest(api), "turnSeconds", 3600).place().miss(3);
    Duel lost = Duel.start(kept.host(), kept.visitor());
    JsonNode events = kept.state().get("events");
    kept.host().close();
    kept.visitor().next("game.presence", frame -> !frame.get("connected").asBoolean());
    kept.visitor().ok("game.resign", "game", lost.id());

    TestSocket back = connect(otherNode, kept.host().user());

    assertThat(back.frames())
        .extracting(frame -> frame.get("type").asText())
        .containsExactly("hello", "game.state", "match.missed", "synced");
    assertThat(back.game(kept.id(), "playing").get("events")).isEqualTo(events);
    assertThat(back.next("match.missed").at("/match/id").asText()).isEqualTo(lost.id());
    assertThat(connect(api, back.user()).received("match.missed")).isEmpty();
  }

  @Test
  void abortingIsAllowedUntilBothHaveFired() {
    Duel early = Duel.start(guest(api), guest(api)).place().miss(1);
    early.host().ok("game.abort", "game", early.id());
    assertThat(early.ending().get("winner").isNull()).isTrue();
    assertThat(early.ending().get("reason").asText()).isEqualTo("aborted");

    Duel late = Duel.start(early.host(), early.visitor()).place().miss(2);
    late.host().refused("too-late-to-abort", "game.abort", "game", late.id());
  }

  @Test
  void spectatorsAreCountedAcrossNodesAndSeeNoFleetUntilTheEnd() {
    Duel duel = Duel.start(guest(api), guest(api)).place();
    TestSocket near = guest(api);
    TestSocket far = guest(otherNode);
    near.ok("game.watch", "game", duel.id());
    far.ok("game.watch", "game", duel.id());
    duel.host().next("game.spectators", frame -> frame.get("count").asInt() == 2);

    near.ok("game.unwatch", "game", duel.id());
    eventually()
        .untilAsserted(
            () ->
                assertThat(duel.host().received("game.spectators"))
                    .last()
                    .matches(frame -> frame.get("count").asInt() == 1));
    duel.miss(2);
    JsonNode seen = far.game(duel.id(), state -> state.get("version").asInt() == 6);

    assertThat(seen.get("you").isNull()).isTrue();
    assertThat(far.frames().toString()).doesNotContain("carrier", "salt");
    assertThat(near.received("game.event")).isEmpty();
    duel.host().ok("game.resign", "game", duel.id());
    assertThat(Duel.lastEvent(far.game(duel.id(), "ended")).at("/fleets/0/0/type").asText())
        .isEqualTo("carrier");
  }

  @Test
  void gamesThatDifferOnlyInHiddenShipsLookTheSameFromOutside() {
    assertThat(
            seenFromOutside(
                "carrier:A1:across,battleship:A2:across,cruiser:A3:across,submarine:A4:across,destroyer:A5:across"))
        .isEqualTo(
            seenFromOutside(
                "carrier:A1:down,battleship:D2:down,cruiser:F3:across,submarine:B8:across,destroyer:H6:down"));
  }

  private String seenFromOutside(String hiddenFleet) {
    while (true) {
      Duel duel = Duel.start(guest(api), guest(api));
      TestSocket spectator = guest(api);
      duel.host().ok("game.place", "game", duel.id(), "ships", Fleets.placements(hiddenFleet));
      Duel.place(duel.visitor(), duel.id());
      if (duel.mover().equals(duel.host())) {
        continue; // The first mover is drawn at random, and both games need the same one.
      }
      spectator.ok("game.watch", "game", duel.id());
      duel.visitor().ok("game.fire", "game", duel.id(), "turn", 1, "cells", List.of("A1"));
      duel.visitor().ask("game.fire", "game", duel.id(), "turn", 2, "cells", List.of("B1"));
      duel.visitor().ask("game.hint", "game", duel.id(), "hint", "peek");
      spectator.ask("game.fire", "game", duel.id(), "turn", 2, "cells", List.of("B1"));
      duel.visitor().ok("game.watch", "game", duel.id());
      return (Stream.of(duel.visitor(), spectator)
                  .flatMap(
                      viewer ->
                          Stream.of("game.state", "game.event", "error").map(viewer::received))
                  .toList()
              + api.request().get("/matches/{id}", duel.id()).asString()
              + api.request().get("/matches/{id}/analysis", duel.id()).asString())
          .replace(duel.id(), "GAME")
          .replaceAll("\"(id|name|commitment)\":\"\\w+\"|\"(at|remainingMs)\":\\d+", "_");
    }
  }

  @Test
  void hintsAreGivenAgainstTheCpuAndMarkTheGameAssisted() {
    TestSocket player = guest(api);
    String game = player.ok("game.open", "level", "density").get("game").asText();
    player.refused("not-started", "game.hint", "game", game, "hint", "peek");
    Duel.place(player, game);

    JsonNode heat = player.ok("game.hint", "game", game, "hint", "heatmap").get("heat");
    JsonNode fleet = player.ok("game.hint", "game", game, "hint", "peek").get("fleet");
    player.ok("game.hint", "game", game, "hint", "peek");
    player.ok("game.resign", "game", game);

    assertThat(heat.valueStream().mapToDouble(JsonNode::asDouble).sum()).isCloseTo(17, within(0.5));
    JsonNode match = api.get("/matches/{id}", game);
    assertThat(Duel.lastEvent(match).at("/fleets/1")).isEqualTo(fleet);
    assertThat(match.get("events").findValuesAsText("hint")).containsExactly("heatmap", "peek");
    assertThat(match.get("assisted").asBoolean()).isTrue();
    assertThat(
            Api.json(api.as(player.user()).get("/leaderboard/cpu?level=density"), 200)
                .get("me")
                .isNull())
        .isTrue();
  }
}
