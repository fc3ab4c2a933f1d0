package dev.wardroom.privacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import io.restassured.response.Response;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A deletion's answer does not wait for a long history, and the rest gets done whatever fails. */
class ErasureIT {
  private static final ServerProcess SERVER = new ServerProcess();

  private final Api api = SERVER.api();
  private final TestDatabase database = SERVER.database();

  @BeforeAll
  static void start() {
    SERVER.start();
  }

  @AfterAll
  static void stop() {
    SERVER.close();
  }

  private static void eventually(Callable<Boolean> condition) {
    await().atMost(ServerProcess.PATIENCE).until(condition);
  }

  /** Stops the erasure at this game until the connection closes. */
  private Connection holding(String game) throws SQLException {
    Connection connection = database.connect();
    connection.setAutoCommit(false);
    TestDatabase.run(connection, "select id from game where id = ? for update", game);
    return connection;
  }

  private void awaitTheErasersWait() {
    eventually(
        () ->
            !database
                .run("select pid from pg_stat_activity where wait_event_type = 'Lock'")
                .isEmpty());
  }

  @Test
  void theNameIsShownNowhereFromTheAnswerOnAndAKilledNodesWorkIsFinished() throws SQLException {
    LongHistory history = LongHistory.of(350, api, database);
    String name = history.player().name();
    String old = history.copy(250);

    try (Connection unused = holding(old);
        TestSocket opponent = api.connect(history.opponent());
        TestSocket leaver = api.connect(history.player());
        TestSocket spectator = api.connect(api.guest())) {
      Duel unfinished = Duel.start(leaver, opponent, "rated", true).place().miss(2);

      history.delete(api).then().statusCode(204);

      assertThat(api.get("/matches/{id}", unfinished.id()).get("reason").asText())
          .isEqualTo("resigned");
      assertThat(
              database.run("select games from standing where player_id = ?", history.player().id()))
          .isEmpty();
      assertThat(history.gamesWithTheName()).contains(old);
      assertThat(api.get("/matches/{id}", old).toString())
          .contains("Anonymous")
          .doesNotContain(name);
      spectator.ok("game.watch", "game", old);
      assertThat(spectator.next("game.state").toString())
          .contains("Anonymous")
          .doesNotContain(name);
      assertThat(
              api.request()
                  .get("/players/{name}/matches.jsonl", history.opponent().name())
                  .asString())
          .contains(old)
          .doesNotContain(name);
      awaitTheErasersWait();
      SERVER.kill();
    }
    assertThat(history.isErased()).isFalse();
    SERVER.start();

    eventually(history::isErased);
    assertThat(history.gamesWithTheName()).isEmpty();
    assertThat(
            database.run(
                "select distinct revision from game where id in (?, ?, ?)",
                history.game(),
                history.copy(150),
                old))
        .as("each game was rewritten once")
        .hasSize(1);
  }

  @Test
  void aBreakInTheDatabaseAfterTheCommitChangesNeitherTheAnswerNorTheEnd() throws SQLException {
    LongHistory history = LongHistory.of(3, api, database);

    try (Connection unused = holding(history.game())) {
      CompletableFuture<Response> answer = CompletableFuture.supplyAsync(() -> history.delete(api));
      awaitTheErasersWait();
      database.run(
          "select pg_terminate_backend(pid) from pg_stat_activity where wait_event_type = 'Lock'");

      assertThat(answer.join().statusCode()).isEqualTo(204);
    }

    eventually(history::isErased);
    assertThat(history.gamesWithTheName()).isEmpty();
  }

  @Test
  void anUnreadableGameHoldsUpNoOtherAndIsClearedOnceItIsMended() {
    LongHistory history = LongHistory.of(150, api, database);
    LongHistory other = LongHistory.of(150, api, database);
    String broken = history.copy(5);
    database.run("update game set log = '\\xff'::bytea || log where id = ?", broken);

    history.delete(api).then().statusCode(204);
    other.delete(api).then().statusCode(204);

    eventually(() -> other.isErased() && history.gamesWithTheName().size() == 1);
    assertThat(history.gamesWithTheName()).containsExactly(broken);
    assertThat(history.isErased()).isFalse();
    assertThat(SERVER.log()).contains("Game " + broken + " may still hold the name");

    database.run("update game set log = substring(log from 2) where id = ?", broken);
    eventually(history::isErased);
    assertThat(history.gamesWithTheName()).isEmpty();
  }
}
