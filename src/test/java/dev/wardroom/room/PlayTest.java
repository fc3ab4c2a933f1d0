package dev.wardroom.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whole games, over sockets. */
@QuarkusTest
class PlayTest extends OnServer {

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
    Duel duel = Duel.start(guest(api), guest(api)).place().miss(2);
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
  void theLateCloseOfAnOldSocketDoesNotMarkItsPlayerAbsent() {
    Duel duel = Duel.start(guest(api), guest(api)).place();
    TestSocket fresh = connect(api, duel.host().user());

    duel.host().close();
    new Duel(duel.id(), fresh, duel.visitor()).winBy(fresh);

    assertThat(duel.visitor().received("game.presence")).isEmpty();
  }

  @Test
  void aReturningPlayerGetsUnfinishedGamesAndHearsOnceOfThoseThatEnded() {
    Duel kept = Duel.start(guest(api), guest(api), "turnSeconds", 3600).place().miss(3);
    Duel lost = Duel.start(kept.host(), kept.visitor());
    JsonNode events = kept.state().get("events");
    kept.host().close();
    kept.visitor().next("game.presence", frame -> !frame.get("connected").asBoolean());
    kept.visitor().ok("game.resign", "game", lost.id());

    TestSocket back = connect(api, kept.host().user());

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
