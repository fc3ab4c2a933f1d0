package dev.wardroom.history;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.compatibility.Moves;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which games against the CPU count, and which the admiral learns from. */
@QuarkusTest
class CpuRecordsTest extends OnServer {
  private static final List<String> CELLS = Fleets.targets(Fleets.inRows(Ruleset.CLASSIC), true);

  private static String open(TestSocket player, String level, boolean practice) {
    return player.ok("game.open", "level", level, "practice", practice).get("game").asText();
  }

  /** Places, fires so many shots, and waits for the CPU's answer to the last. */
  private static String play(TestSocket player, String game, int shots) {
    Duel.place(player, game);
    return fire(player, game, shots);
  }

  private static String fire(TestSocket player, String game, int shots) {
    for (int shot = 0; shot < shots; shot++) {
      Duel.fire(player, Duel.awaitTurn(player, game), CELLS);
    }
    Duel.awaitTurn(player, game);
    return game;
  }

  private JsonNode end(TestSocket player, String command, String game) {
    player.ok(command, "game", game);
    return api.get("/matches/{id}", game);
  }

  /** The games and wins on the board, which the profile's totals must agree with. */
  private String counted(TestSocket player) {
    JsonNode entry =
        Api.json(api.as(player.user()).get("/leaderboard/cpu?level=random"), 200).get("me");
    JsonNode totals = api.get("/players/{name}", player.user().name()).get("cpu");
    assertThat(totals.get("games").asInt()).isEqualTo(entry.path("games").asInt());
    return entry.path("games").asInt() + " played, " + entry.path("wins").asInt() + " won";
  }

  @Test
  void aFirstHintAfterAShotIsALossHoweverTheGameEndsAndOneBeforeItIsNothing() {
    TestSocket player = guest(api);
    String early = play(player, open(player, "random", false), 0);
    player.ok("game.hint", "game", early, "hint", "heatmap");
    fire(player, early, 1);
    player.ok("game.hint", "game", early, "hint", "peek");
    assertThat(end(player, "game.resign", early).has("forfeited")).isFalse();
    assertThat(counted(player)).isEqualTo("0 played, 0 won");

    for (String ending : List.of("game.resign", "game.abort")) {
      String game = play(player, open(player, "random", false), 1);
      player.ok("game.hint", "game", game, "hint", "heatmap");
      assertThat(end(player, ending, game).get("forfeited").asBoolean()).isTrue();
    }
    String sunk = play(player, open(player, "random", false), 1);
    assertThat(Moves.peekAndFinish(player, sunk).get("winner").asInt()).isZero();

    assertThat(counted(player)).isEqualTo("3 played, 0 won");
  }

  @Test
  void aHintStaysFreeInAGameThatAnOldNodeStarted() {
    TestSocket player = guest(api);
    String game = play(player, open(player, "random", false), 1);
    database.run("update game set origin = null, revision = revision + 1 where id = ?", game);

    player.ok("game.hint", "game", game, "hint", "peek");
    player.ok("game.resign", "game", game);

    assertThat(counted(player)).isEqualTo("0 played, 0 won");
  }

  @Test
  void practiceCountsNowhereAndNorDoesItsRematch() {
    TestSocket player = guest(api);
    assertThat(player.refused("missing-field", "game.open", "practice", true)).contains("level");
    String game = play(player, open(player, "random", true), 1);
    assertThat(player.game(game, "playing").get("practice").asBoolean()).isTrue();
    Moves.peekAndFinish(player, game);

    String rematch = player.ok("game.rematch", "game", game).get("game").asText();
    JsonNode match = end(player, "game.resign", play(player, rematch, 1));

    assertThat(match.get("practice").asBoolean()).isTrue();
    assertThat(counted(player)).isEqualTo("0 played, 0 won");
  }

  @Test
  void theAdmiralLearnsNeitherDecoysNorPracticeButDoesLearnARealGame() {
    TestSocket player = guest(api);
    end(player, "game.abort", play(player, open(player, "admiral", false), 0));
    end(player, "game.resign", play(player, open(player, "random", true), 10));
    String recordedByOldNode = play(player, open(player, "admiral", false), 1);
    end(player, "game.abort", recordedByOldNode);
    database.run("update match_seat set played = null where player_id = ?", player.user().id());
    String decoy = play(player, open(player, "admiral", false), 1);
    end(player, "game.resign", decoy);
    assertThat(memory(player, open(player, "admiral", false))).isEmpty();

    for (int rematch = 0; rematch < 2; rematch++) {
      decoy = player.ok("game.rematch", "game", decoy).get("game").asText();
      assertThat(memory(player, decoy)).as("the last game alone").hasSize(1);
      end(player, "game.resign", play(player, decoy, 1));
    }

    end(player, "game.resign", play(player, open(player, "random", false), 10));
    assertThat(memory(player, open(player, "admiral", false)))
        .extracting(JsonNode::asText)
        .containsExactly(Fleets.inRows(Ruleset.CLASSIC).toString());
  }

  private static JsonNode memory(TestSocket player, String game) {
    return player.game(game, "placing").at("/events/1/memory");
  }
}
