package dev.wardroom.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Alone, because other tests could fill the capped lists. */
@Isolated
class TableIT extends OnCluster {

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
  void aHostHasAtMostTwoTablesListed() {
    TestSocket host = guest(api);
    List<String> tables = Stream.generate(() -> open(host)).limit(4).toList();

    assertThat(lobby(host).get("tables").findValuesAsText("game"))
        .filteredOn(tables::contains)
        .hasSize(2);
  }

  @Test
  void aRatedTableSeatsNeitherAGuestNorTheCpuAndOnlyItsHostSeatsTheCpu() {
    TestSocket host = account(api);
    String game = open(host, "rated", true);

    guest(api).refused("rated-needs-accounts", "game.join", "game", game);
    host.refused("rated-needs-accounts", "game.addBot", "game", game, "level", "density");
    guest(api).refused("not-a-player", "game.addBot", "game", open(host), "level", "density");
  }

  @Test
  void aPrivateTableIsFoundByItsCodeOrLinkAndListedNowhere() {
    TestSocket host = guest(api);
    TestSocket friend = guest(otherNode);
    JsonNode invitation = host.ok("game.open", "private", true).get("invitation");
    String game = invitation.get("game").asText();
    String code = invitation.get("code").asText();

    assertThat(invitation.get("link").asText())
        .isEqualTo("http://127.0.0.1:" + api.port() + "/game/" + game);
    assertThat(
            otherNode
                .get(
                    "/invitations/{code}",
                    " " + code.substring(0, 3).toLowerCase(Locale.ROOT) + "-" + code.substring(3))
                .get("game")
                .asText())
        .isEqualTo(game);
    assertThat(api.get("/invitations/{game}", game).get("open").asBoolean()).isTrue();
    assertThat(lobby(friend).toString()).doesNotContain(game);
    friend.ok("game.join", "game", game);
    assertThat(lobby(friend).toString()).doesNotContain(game);
    friend.ok("game.resign", "game", game);

    assertThat(api.get("/invitations/{game}", game).get("open").asBoolean()).isFalse();
    assertThat(api.get("/players/{name}/matches", host.user().name()).get("items")).isEmpty();
    assertThat(api.as(host.user()).get("/players/{name}/matches", host.user().name()).asString())
        .contains(game);
    assertThat(api.get("/matches/{id}", game).get("private").asBoolean()).isTrue();
  }

  @Test
  void whenTheHostLeavesAPublicTableClosesButAPrivateOneWaitsWithItsClock() {
    TestSocket host = guest(api);
    TestSocket friend = guest(otherNode);
    String listed = open(host);
    String hidden = open(host, "private", true);
    friend.ok("game.watch", "game", listed);

    host.close();

    assertThat(Duel.lastEvent(friend.game(listed, "ended")).get("reason").asText())
        .isEqualTo("aborted");
    friend.ok("game.join", "game", hidden);
    assertThat(friend.game(hidden, "placing").get("remainingMs").isNull()).isTrue();
    database.age(hidden, Duration.ofHours(23));
    Duel.place(friend, hidden);

    TestSocket back = connect(api, host.user());
    assertThat(
            friend
                .next("game.clock", frame -> frame.hasNonNull("remainingMs"))
                .get("remainingMs")
                .asLong())
        .isBetween(30_000L, 90_000L);
    Duel.of(hidden, back, friend).place();
  }

  @Test
  void aTableLastsADay() {
    TestSocket host = guest(api);
    String game = open(host, "private", true);

    database.age(game, Duration.ofHours(24));

    host.game(game, "ended");
    guest(api).refused("game-over", "game.join", "game", game);
    assertThat(api.get("/matches/{id}", game).get("seats")).hasSize(1);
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

  @Test
  void searchMatchesTheStartOfANameLiterally() {
    for (String name : List.of("Zz_top", "Zzxtop")) {
      Api.json(Api.credentials(api.request(), name, User.PASSWORD).post("/accounts"), 201);
    }

    assertThat(api.get("/players?search={text}", "zZ").findValuesAsText("name"))
        .containsExactly("Zz_top", "Zzxtop");
    assertThat(api.get("/players?search={text}", "zz_").findValuesAsText("name"))
        .containsExactly("Zz_top");
    assertThat(api.get("/players?search={text}", "%").get("items")).isEmpty();
  }
}
