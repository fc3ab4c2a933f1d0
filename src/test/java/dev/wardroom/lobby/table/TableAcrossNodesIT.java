package dev.wardroom.lobby.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Alone, because other tests could fill the capped lists. */
@Isolated
class TableAcrossNodesIT extends OnCluster {

  private static String open(TestSocket host, Object... fields) {
    return host.ok("game.open", fields).get("game").asText();
  }

  private static JsonNode lobby(TestSocket socket) {
    socket.ok("lobby.join");
    return socket.next("lobby.state");
  }

  @Test
  void aPublicTableIsListedUntilSomebodyJoinsAndThenItsGameIs() {
    TestSocket host = guest(api);
    TestSocket visitor = guest(otherNode);
    String game = open(host, "ruleset", "salvo");
    assertThat(lobby(visitor).get("tables").findValuesAsText("game")).contains(game);

    visitor.ok("game.join", "game", game);

    assertThat(Duel.of(game, host, visitor).state().get("turnSeconds").asInt()).isEqualTo(30);
    JsonNode lobby = lobby(visitor);
    assertThat(lobby.get("tables").findValuesAsText("game")).doesNotContain(game);
    assertThat(lobby.get("games").findValuesAsText("game")).contains(game);
    assertThat(
            api.get("/players?search={name}", host.user().name())
                .at("/items/0/playing")
                .asBoolean())
        .isTrue();
    host.refused("seat-taken", "game.addBot", "game", game, "level", "density");
  }

  @Test
  void theFirstStateAndTheUpdatesAddUpToAFreshState() {
    TestSocket watcher = guest(api);
    List<TestSocket> crowd = new ArrayList<>();
    for (int step = 0; step < 24; step++) {
      if (step == 8) {
        watcher.ok("lobby.join");
      }
      crowd.add(guest(step % 2 == 0 ? api : otherNode));
      open(crowd.get(step));
      if (step % 3 == 2) {
        crowd.get(step - 2).close();
      }
    }
    Duel.start(crowd.get(22), crowd.get(23));
    Set<String> ours = crowd.stream().map(socket -> socket.user().id()).collect(Collectors.toSet());
    TestSocket newcomer = guest(otherNode);

    eventually()
        .untilAsserted(
            () -> {
              // Other tests' players come and go, so only ours are compared.
              Set<JsonNode> fresh = entriesOf(ours, List.of(lobby(newcomer)));
              assertThat(fresh).hasSize(16 + 14 + 1);
              assertThat(entriesOf(ours, watcher.frames())).isEqualTo(fresh);
            });
  }

  private static Set<JsonNode> entriesOf(Set<String> players, List<JsonNode> frames) {
    Map<String, JsonNode> entries = new HashMap<>();
    for (JsonNode frame : frames) {
      for (String list :
          frame.get("type").asText().startsWith("lobby.")
              ? List.of("players", "tables", "games")
              : List.<String>of()) {
        frame
            .get(list)
            .forEach(
                entry ->
                    entries.put(
                        list + entry.path("game").asText(entry.path("id").asText()), entry));
        frame.path("removed").path(list).forEach(key -> entries.remove(list + key.asText()));
      }
    }
    return entries.values().stream()
        .filter(entry -> !Collections.disjoint(entry.findValuesAsText("id"), players))
        .collect(Collectors.toSet());
  }
}
