package dev.wardroom.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.response.Response;
import java.util.ArrayList;
import java.util.List;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.TestInstance;

/**
 * For tests that break the database, and so cannot share a server with others. Each subclass starts
 * {@link #server} once, and its tests run one at a time.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class OnOwnNode {
  protected final ServerProcess server = new ServerProcess();
  private final List<TestSocket> sockets = new ArrayList<>();

  @AfterEach
  protected void closeSockets() {
    sockets.forEach(TestSocket::close);
    sockets.clear();
  }

  @AfterAll
  protected void stopServer() {
    server.close();
  }

  protected TestSocket connect(User user) {
    TestSocket socket = server.api().connect(user);
    sockets.add(socket);
    return socket;
  }

  protected TestSocket guest() {
    return connect(server.api().guest());
  }

  /** A rated game with five minutes a turn, in which both have fired. */
  protected Duel ratedDuel() {
    return Duel.start(
            connect(server.api().account()),
            connect(server.api().account()),
            "rated",
            true,
            "turnSeconds",
            300)
        .place()
        .miss(2);
  }

  protected List<String> sql(String statement, Object... parameters) {
    return database().run(statement, parameters);
  }

  protected TestDatabase database() {
    return server.database();
  }

  /** The answer to a shot for the turn that is due: "ok", or the error's code. */
  protected static String fire(Duel duel, String cell) {
    return TestSocket.outcome(
        duel.mover()
            .ask(
                "game.fire",
                "game",
                duel.id(),
                "turn",
                duel.state().at("/next/turn"),
                "cells",
                List.of(cell)));
  }

  protected String metrics() {
    return server.api().request().basePath("").get("/q/metrics").asString();
  }

  /** Waits until readiness and the metrics both name this cause. */
  protected void awaitTrouble(String cause) {
    eventually()
        .untilAsserted(
            () -> {
              Response ready = server.api().request().basePath("").get("/q/health/ready");
              assertThat(ready.statusCode()).isEqualTo(503);
              assertThat(Api.parse(ready.asString()).findValuesAsText("cause"))
                  .containsExactly(cause);
              assertThat(metrics())
                  .contains("wardroom_database_trouble{cause=\"" + cause + "\"} 1");
            });
  }

  /** Waits for some heartbeats, after each of which the node has looked for overdue games. */
  protected void awaitSweeps() {
    String from = sql("select clock_timestamp()").get(0);
    eventually()
        .until(
            () ->
                !sql("select id from node where seen_at > ?::timestamptz + interval '2 s'", from)
                    .isEmpty());
  }

  protected static ConditionFactory eventually() {
    return await().atMost(TestSocket.PATIENCE).pollInSameThread();
  }
}
