package dev.wardroom.lobby.rematch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RematchTest extends OnServer {

  @Test
  void aRematchOfferSurvivesAReloadAndCanBeDeclinedOrExpire() {
    Duel duel = Duel.start(guest(api), guest(api));
    duel.host().ok("game.resign", "game", duel.id());
    guest(api).refused("not-a-player", "game.rematch", "game", duel.id());
    duel.host().ok("game.rematch", "game", duel.id());

    TestSocket reloaded = connect(api, duel.visitor().user());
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
  void whoeverWatchesAGameIsToldOfItsRematchAndOfTheLatestGameOfTheSeries() {
    TestSocket player = guest(api);
    TestSocket spectator = guest(api);
    String first = player.ok("game.open", "level", "random").get("game").asText();
    spectator.refused("unknown-game", "rematch.watch", "game", "no\0game");
    spectator.ok("rematch.watch", "game", first);

    String second = abortAndPlayAgain(player, first);
    assertThat(spectator.next("rematch.started").get("nextGame").asText()).isEqualTo(second);

    String third = abortAndPlayAgain(player, second);
    player.ok("rematch.watch", "game", first);
    JsonNode series = player.next("rematch.started");
    assertThat(series.get("nextGame").asText()).isEqualTo(second);
    assertThat(series.get("latestGame").asText()).isEqualTo(third);
  }

  private static String abortAndPlayAgain(TestSocket player, String game) {
    player.ok("game.abort", "game", game);
    return player.ok("game.rematch", "game", game).get("game").asText();
  }

  @Test
  void theCpuAlwaysAgreesToARematchAndTheAdmiralRemembersTheFleet() {
    TestSocket player = guest(api);
    String game = player.ok("game.open", "level", "admiral").get("game").asText();
    assertThat(player.game(game, "placing").at("/events/1/memory")).isEmpty();
    Duel.place(player, game);
    Duel.fire(player, Duel.awaitTurn(player, game), List.of("A1"));
    Duel.awaitTurn(player, game);
    player.ok("game.resign", "game", game);

    String next = player.ok("game.rematch", "game", game).get("game").asText();

    assertThat(player.game(next, "placing").at("/events/1/memory"))
        .extracting(JsonNode::asText)
        .containsExactly(Fleets.inRows(Ruleset.CLASSIC).toString());
  }
}
