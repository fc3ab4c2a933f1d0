package dev.wardroom.account;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.platform.Ids;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.restassured.response.Response;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManageAccountIT extends OnCluster {

  private User logIn(String name, String password) {
    return User.of(
        json(
            credentials(
                    api.request().header("User-Agent", "Mozilla/5.0 (Android 15) Firefox/140.0"),
                    name,
                    password)
                .post("/sessions"),
            201));
  }

  @Test
  void aNewNameReachesOpenSocketsAndGamesAndFreesTheOldOne() {
    Duel duel = Duel.start(account(otherNode), guest(api));
    User user = duel.host().user();
    String name = Api.freshName();

    problem(api.as(user, "name", duel.visitor().user().name()).put("/me/name"), 409, "name-taken");
    json(api.as(user, "name", name).put("/me/name"), 200);

    assertThat(duel.host().next("player.updated").at("/player/name").asText()).isEqualTo(name);
    duel.visitor().ok("game.watch", "game", duel.id());
    assertThat(duel.visitor().game(duel.id(), "placing").at("/seats/0/player/name").asText())
        .isEqualTo(name);
    assertThat(logIn(name, User.PASSWORD).id()).isEqualTo(user.id());
    json(credentials(api.request(), user.name(), User.PASSWORD).post("/accounts"), 201);
  }

  @Test
  void aNewPasswordNeedsTheOldOneAndEndsTheOtherSessions() {
    User here = api.account();
    TestSocket elsewhere = connect(otherNode, logIn(here.name(), User.PASSWORD));

    problem(
        api.as(here, "current", "not it at all", "password", "a new password").put("/me/password"),
        403,
        "wrong-password");
    api.as(here, "current", User.PASSWORD, "password", "a new password")
        .put("/me/password")
        .then()
        .statusCode(204);

    assertThat(elsewhere.closeCode()).isEqualTo(4401);
    json(api.as(here).get("/me"), 200);
    problem(
        credentials(api.request(), here.name(), User.PASSWORD).post("/sessions"),
        401,
        "wrong-credentials");
    logIn(here.name(), "a new password");
  }

  /** Sends a request that has to wait for the player's row, and commits the change meanwhile. */
  private Response overtaken(User user, Supplier<Response> request, String change)
      throws SQLException {
    try (Connection rival = database.connect()) {
      rival.setAutoCommit(false);
      String pid =
          TestDatabase.run(
                  rival,
                  "select pg_backend_pid() from player where id = ? for no key update",
                  user.id())
              .get(0);
      CompletableFuture<Response> answer =
          CompletableFuture.supplyAsync(request, task -> new Thread(task).start());
      eventually()
          .until(
              () ->
                  !database
                      .run(
                          "select pid from pg_stat_activity where ?::int = any(pg_blocking_pids(pid))",
                          pid)
                      .isEmpty());
      TestDatabase.run(rival, change, user.id());
      rival.commit();
      return answer.join();
    }
  }

  @Test
  void aLoginUnderWayDoesNotOutliveAChangeOfPassword() throws SQLException {
    User user = api.account();

    Response login =
        overtaken(
            user,
            () -> credentials(api.request(), user.name(), User.PASSWORD).post("/sessions"),
            "update player set password_hash = 'another' where id = ?");

    assertThat(problem(login, 401, "wrong-credentials")).contains("just been changed");
    assertThat(json(api.as(user).get("/sessions"), 200).get("items")).hasSize(1);
  }

  @Test
  void aChangeOfPasswordThatIsOvertakenDoesNotSayThatTheSessionIsGone() throws SQLException {
    User user = api.account();

    Response change =
        overtaken(
            user,
            () ->
                api.as(user, "current", User.PASSWORD, "password", "a newer password")
                    .put("/me/password"),
            "update player set password_hash = 'another' where id = ?");

    assertThat(problem(change, 403, "wrong-password")).contains("just been changed");
  }

  @Test
  void aBotMadeWhileItsOwnerIsBeingDeletedGoesToo() throws SQLException {
    User owner = api.account();

    Response deletion =
        overtaken(
            owner,
            () -> api.as(owner, "password", User.PASSWORD).post("/me/deletion"),
"""
insert into player (id, name, kind, folded_name, shape, folded_shape, created_at, owner_id)
select reverse(id), 'Latecomer', 'BOT', id, id, id, now(), id from player where id = ?""");

    deletion.then().statusCode(204);
    assertThat(database.run("select name from player where owner_id = ?", owner.id()))
        .containsExactly("Anonymous");
  }

  @Test
  void sessionsAreListedAndRevokedByTheirOwnerAlone() {
    User laptop = api.account();
    TestSocket phone = connect(otherNode, logIn(laptop.name(), User.PASSWORD));
    JsonNode other =
        json(api.as(laptop).get("/sessions"), 200)
            .get("items")
            .valueStream()
            .filter(entry -> !entry.get("current").asBoolean())
            .findAny()
            .orElseThrow();
    assertThat(other.get("label").asText()).isEqualTo("Firefox on Android");

    problem(
        api.as(api.guest()).delete("/sessions/{id}", other.get("id").asText()),
        404,
        "unknown-session");
    api.as(laptop).delete("/sessions/{id}", other.get("id").asText()).then().statusCode(204);

    assertThat(phone.closeCode()).isEqualTo(4401);
    assertThat(json(api.as(laptop).get("/sessions"), 200).get("items")).hasSize(1);
  }

  @Test
  void useKeepsASessionAliveAndSixtyIdleDaysEndIt() {
    User user = api.guest();
    String idle = "update session set seen_at = seen_at - ?::interval where player_id = ?";

    for (int spell = 0; spell < 2; spell++) {
      database.run(idle, "59 days", user.id());
      json(api.as(user).get("/me"), 200);
    }
    database.run(idle, "60 days", user.id());

    problem(api.as(user).get("/me"), 401, "unauthenticated");
  }

  @Test
  void aLogoutOrAGameThatNoNodeAnnouncedStillReachesTheSocket() {
    TestSocket loggedOut = guest(api);
    TestSocket seated = guest(api);
    String game = guest(otherNode).ok("game.open", "private", true).get("game").asText();

    database.run("delete from session where player_id = ?", loggedOut.user().id());
    database.run("insert into held_seat values (?, ?, false)", seated.user().id(), game);

    assertThat(loggedOut.closeCode()).isEqualTo(4401);
    assertThat(seated.next("game.state").get("game").asText()).isEqualTo(game);
  }

  @Test
  void theExportHoldsMyDataAndNoSecret() {
    Duel duel = Duel.start(account(api), guest(api));
    User me = duel.host().user();
    String other = duel.visitor().user().name();
    IntStream.range(0, 101)
        .forEach(number -> duel.host().ok("chat.send", "game", duel.id(), "text", "#" + number));
    duel.host().ok("game.resign", "game", duel.id());
    api.as(me).put("/blocks/{name}", other).then().statusCode(204);
    api.as(me, "player", other, "reason", "rude").post("/reports").then().statusCode(204);

    JsonNode export = json(api.as(me).get("/me/export"), 200);

    assertThat(
            Stream.of(
                    "/account/player/id",
                    "/matches/0/id",
                    "/blocks/0/name",
                    "/reports/0/reason",
                    "/messages/100/text",
                    "/sessions/0/method")
                .map(field -> export.at(field).asText()))
        .containsExactly(me.id(), duel.id(), other, "rude", "#100", "password");
    assertThat(export.toString()).doesNotContain(me.token(), "argon2");
  }

  @Test
  void deletingAnAccountLeavesOpponentsTheirMatchesAndTheNameNowhere() {
    String name = "Leaver" + Ids.next();
    User leaver =
        User.of(json(credentials(api.request(), name, User.PASSWORD).post("/accounts"), 201));
    User bot = api.bot(leaver);
    Duel finished = Duel.start(connect(otherNode, leaver), account(api), "rated", true).place();
    finished.winBy(finished.host());
    Duel unfinished =
        Duel.start(finished.host(), finished.visitor(), "rated", true).place().miss(2);
    finished.host().ok("game.open", "private", true);
    finished.host().ok("chat.send", "text", "I am " + name);

    problem(
        api.as(leaver, "password", "not it at all").post("/me/deletion"), 403, "wrong-password");
    api.as(leaver, "password", User.PASSWORD).post("/me/deletion").then().statusCode(204);

    assertThat(finished.host().closeCode()).isEqualTo(4401);
    problem(api.as(bot).get("/me"), 401, "unauthenticated");
    JsonNode matches =
        api.get("/players/{name}/matches", finished.visitor().user().name()).get("items");
    assertThat(matches)
        .extracting(
            match -> match.at("/seats/0/player/name").asText() + " " + match.get("reason").asText())
        .containsExactly("Anonymous resigned", "Anonymous sunk");
    assertThat(api.get("/matches/{id}", unfinished.id()).toString()).doesNotContain(name);
    finished.visitor().refused("unknown-player", "game.rematch", "game", unfinished.id());
    assertThat(
            database.run(
                "select id from game where position(convert_to(?, 'UTF8') in log) > 0", name))
        .isEmpty();
    assertThat(
            database
                .run(
                    "select query_to_xml('select * from ' || tablename, true, true, '') from pg_tables where schemaname = 'public' and tablename <> 'game'")
                .toString())
        .doesNotContainIgnoringCase(name);
    assertThat(database.run("select ruleset from standing where player_id = ?", leaver.id()))
        .isEmpty();
    json(credentials(api.request(), name, User.PASSWORD).post("/accounts"), 201);
  }
}
