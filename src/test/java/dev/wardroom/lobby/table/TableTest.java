package dev.wardroom.lobby.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class TableTest extends OnServer {

  private static String open(TestSocket host, Object... fields) {
    return host.ok("game.open", fields).get("game").asText();
  }

  private static JsonNode lobby(TestSocket socket) {
    socket.ok("lobby.join");
    return socket.next("lobby.state");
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
    TestSocket friend = guest(api);
    JsonNode invitation = host.ok("game.open", "private", true).get("invitation");
    String game = invitation.get("game").asText();
    String code = invitation.get("code").asText();

    assertThat(invitation.get("link").asText())
        .isEqualTo("http://127.0.0.1:" + api.port() + "/game/" + game);
    assertThat(
            api.get(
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
    assertThat(api.get("/invitations/{game}", game).at("/visitor/id").asText())
        .isEqualTo(friend.user().id());
    assertThat(api.get("/players/{name}/matches", host.user().name()).get("items")).isEmpty();
    assertThat(api.as(host.user()).get("/players/{name}/matches", host.user().name()).asString())
        .contains(game);
    assertThat(api.as(friend.user()).get("/players/{name}/matches", host.user().name()).asString())
        .contains(game);
    assertThat(api.as(api.guest()).get("/players/{name}/matches", host.user().name()).asString())
        .doesNotContain(game);
    assertThat(api.get("/matches/{id}", game).get("private").asBoolean()).isTrue();
  }

  @Test
  void whenTheHostLeavesAPublicTableClosesButAPrivateOneWaitsWithItsClock() {
    TestSocket host = guest(api);
    TestSocket friend = guest(api);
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
  void aHeldClockLeavesTheFriendFreeAndStartsOnlyOnceTheirOtherGameIsOver() {
    User host = api.guest();
    TestSocket friend = guest(api);
    String held = joinWhileTheHostIsAway(host, friend);
    Duel.place(friend, held);
    Duel other = Duel.start(friend, guest(api));

    TestSocket back = connect(api, host);
    back.refused(
        "already-playing",
        "game.place",
        "game",
        held,
        "ships",
        Fleets.inRows(Ruleset.CLASSIC).placements());
    assertThat(database.run("select id from game where id = ? and clock_held", held)).hasSize(1);
    friend.ok("game.abort", "game", other.id());

    back.next("game.clock", frame -> frame.hasNonNull("remainingMs"));
    friend.refused("already-playing", "queue.join", "turnSeconds", ownClock());
    Duel.place(back, held);
  }

  @Test
  void theFriendMayQueueUntilTheHostIsBack() {
    User host = api.guest();
    TestSocket friend = guest(api);
    joinWhileTheHostIsAway(host, friend);
    friend.ok("queue.join", "turnSeconds", ownClock());

    connect(api, host);

    assertThat(friend.next("queue.left").get("reason").asText()).isEqualTo("playing");
  }

  @Test
  void givingUpOnAnAbsentHostIsNoTimeOut() {
    TestSocket friend = guest(api);
    String held = joinWhileTheHostIsAway(api.guest(), friend);
    database.age(held, Duration.ofHours(1));

    friend.ok("game.abort", "game", held);

    JsonNode ending = friend.next("game.event", frame -> frame.at("/event/fleets").isArray());
    assertThat(ending.has("timedOut")).isFalse();
  }

  private String joinWhileTheHostIsAway(User host, TestSocket friend) {
    TestSocket leaving = connect(api, host);
    String game = open(leaving, "private", true);
    friend.ok("game.watch", "game", game);
    leaving.close();
    friend.next("game.presence", frame -> !frame.get("connected").asBoolean());
    friend.ok("game.join", "game", game);
    return game;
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
