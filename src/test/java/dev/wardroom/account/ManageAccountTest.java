package dev.wardroom.account;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ManageAccountTest extends OnServer {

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
  void aNewPasswordNeedsTheOldOneAndEndsTheOtherSessions() {
    User here = api.account();
    TestSocket elsewhere = connect(api, logIn(here.name(), User.PASSWORD));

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
    TestSocket phone = connect(api, logIn(laptop.name(), User.PASSWORD));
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
}
