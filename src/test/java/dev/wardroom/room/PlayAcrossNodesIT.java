package dev.wardroom.room;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Games whose players, tabs or spectators are on different nodes. */
class PlayAcrossNodesIT extends OnCluster {

  @Test
  void aRealClockAbortsAGameInWhichNobodyFires() {
    Duel duel = Duel.start(guest(api), guest(otherNode), "turnSeconds", 5);
    Duel.place(duel.host(), duel.id());
    Duel.place(duel.visitor(), duel.id());

    JsonNode ended = duel.ending();

    assertThat(ended.get("reason").asText()).isEqualTo("aborted");
    assertThat(ended.get("at").asLong() - duel.state().at("/events/3/at").asLong())
        .isGreaterThanOrEqualTo(5000);
  }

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
}
