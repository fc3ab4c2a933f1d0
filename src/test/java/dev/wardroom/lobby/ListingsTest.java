package dev.wardroom.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ListingsTest extends OnServer {
  private static String open(TestSocket host) {
    return host.ok("game.open").get("game").asText();
  }

  private static List<String> tables(JsonNode frame) {
    return frame.get("tables").findValuesAsText("game");
  }

  private static List<String> joinLobby(TestSocket socket) {
    socket.ok("lobby.join");
    return tables(socket.next("lobby.state"));
  }

  private static void awaitListed(TestSocket socket, String table) {
    socket.next("lobby.update", update -> tables(update).contains(table));
  }

  @Test
  void aBlockHidesTheTablesOfEachFromTheOtherUntilItIsLifted() {
    TestSocket blocker = guest(api);
    TestSocket blocked = guest(api);
    TestSocket bystander = guest(api);
    String blockers = open(blocker);
    assertThat(joinLobby(blocked)).contains(blockers);

    api.as(blocker.user()).put("/blocks/{name}", blocked.user().name()).then().statusCode(204);
    blocked.next(
        "lobby.update", update -> update.at("/removed/tables").toString().contains(blockers));
    String blockeds = open(blocked);
    assertThat(joinLobby(blocker)).contains(blockers).doesNotContain(blockeds);
    assertThat(joinLobby(bystander)).contains(blockers, blockeds);

    String second = open(blocked);
    awaitListed(bystander, second);
    awaitListed(blocker, open(bystander));
    assertThat(blocker.frames())
        .filteredOn(frame -> frame.has("tables"))
        .flatMap(ListingsTest::tables)
        .doesNotContain(blockeds, second);

    api.as(blocker.user()).delete("/blocks/{name}", blocked.user().name()).then().statusCode(204);
    awaitListed(blocker, second);
  }

  @Test
  void aPlayerWhoIsNotRatedInClassicIsListedWithTheirOtherRating() {
    TestSocket winner = account(api);
    TestSocket loser = account(api);
    Duel.start(winner, loser, "rated", true, "ruleset", "salvo").place().winBy(winner);
    JsonNode salvoOnly = listed(winner);
    assertThat(salvoOnly.get("rating").isNull()).isTrue();
    assertThat(salvoOnly.at("/otherRating/ruleset").asText()).isEqualTo("salvo");
    assertThat(salvoOnly.at("/otherRating/rating").asInt()).isGreaterThan(1500);

    Duel.start(winner, loser, "rated", true).place().winBy(loser);
    JsonNode both = listed(winner);
    assertThat(both.get("rating").asInt()).isBetween(1000, 1499);
    assertThat(both.has("otherRating")).isFalse();
  }

  private JsonNode listed(TestSocket player) {
    return api.get("/players?search={name}", player.user().name()).at("/items/0");
  }
}
