package dev.wardroom.bench;

import static dev.wardroom.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.privacy.LongHistory;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.User;
import io.restassured.response.Response;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Times the file of a player with 20,000 rated wins, and the annulment of the later half. */
class AnnulmentBenchmark {
  @Test
  void aLongHistory() {
    try (ServerProcess server = ServerProcess.forBenchmarks("256m").start()) {
      Api api = server.api();
      LongHistory history = LongHistory.of(19_999, api, server.database());
      User moderator = api.account();
      server.database().run("update player set role = 'MODERATOR' where id = ?", moderator.id());
      server.database().run("analyze");
      String file = "/moderation/players/" + history.player().id();

      JsonNode play = timed("figures", () -> api.as(moderator).get(file + "/play"));
      timed("first page of games", () -> api.as(moderator).get(file + "/matches"));
      JsonNode annulled =
          timed(
              "annulment",
              () -> api.as(moderator, "reason", "staged", "days", 417).post(file + "/annul"));

      assertThat(play.at("/counts/games").asInt()).isEqualTo(20_000);
      assertThat(annulled.get("games").asInt()).isEqualTo(417 * 24);
      assertThat(server.database().run("select player_id from pending_correction")).isEmpty();
    }
  }

  private static JsonNode timed(String what, Supplier<Response> request) {
    long start = System.nanoTime();
    JsonNode answer = json(request.get(), 200);
    System.out.printf("%s: %.2f s%n", what, (System.nanoTime() - start) / 1e9);
    return answer;
  }
}
