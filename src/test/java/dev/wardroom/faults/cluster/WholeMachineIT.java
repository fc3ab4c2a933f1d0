package dev.wardroom.faults.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnOwnNode;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What befalls a small host's one machine: its clock jumps, or it sleeps. */
class WholeMachineIT extends OnOwnNode {
  private Postgres postgres;
  private WallClock nodeClock;

  @BeforeAll
  void start(@TempDir Path folder, @TempDir Path nodeFolder) throws IOException {
    Assumptions.assumeTrue(FakeTime.isInstalled(), WallClock.MISSING);
    postgres = new Postgres(folder);
    postgres.letClockJump();
    postgres.create();
    postgres.start();
    nodeClock = new WallClock(server, nodeFolder.resolve("clock"));
    server.on(database()).start();
  }

  @AfterAll
  void stop() throws IOException {
    if (postgres != null) {
      server.close();
      postgres.stop();
    }
  }

  @Override
  protected TestDatabase database() {
    return postgres.access();
  }

  @ParameterizedTest
  @ValueSource(strings = {"-PT1H", "P90D"})
  void aJumpOfTheClockNeitherEndsNorFreezesAnything(Duration jump)
      throws IOException, InterruptedException {
    Duel live = ratedDuel();
    Duel slow = Duel.start(guest(), guest(), "turnSeconds", 7200).place().miss(2);
    TestSocket challenged = guest();
    String challenge = Duel.challenge(guest(), challenged.user());
    String table = guest().ok("game.open", "private", true).get("game").asText();
    TestSocket leaver = guest();
    leaver.ok("queue.join", "turnSeconds", 99);
    int jumps = Integer.parseInt(sql("select jumps from clock_shift").get(0));

    // Housekeeping must go on, although Quarkus's scheduler goes by the node's time of day.
    nodeClock.jump(jump);
    postgres.jumpClock(jump);
    eventually()
        .until(
            () ->
                sql("select jumps from clock_shift").equals(List.of(Integer.toString(jumps + 1))));
    leaver.close();
    sql("insert into node (id, seen_at) values ('dead', now() - ?::interval)", jump.toString());

    eventually()
        .until(
            () ->
                sql("select player_id from ticket union all select id from node where id = 'dead'")
                    .isEmpty());
    assertThat(secondsLeft(live)).isBetween(200L, 300L);
    assertThat(secondsLeft(slow)).isBetween(7100L, 7200L);
    assertThat(server.api().get("/invitations/{code}", table).get("open").asBoolean()).isTrue();
    challenged.ok("challenge.accept", "challenge", challenge);
    database().age(live.id(), Duration.ofSeconds(100));
    assertThat(secondsLeft(live.miss(1))).isBetween(240L, 300L);
    sql(
        "update game set deadline = date_trunc('second', now()), revision = revision + 1 where id = ?",
        live.id());
    assertThat(live.ending().get("reason").asText()).isEqualTo("timeout");
  }

  /** As the host, who is still logged in, is told on a new socket. */
  private long secondsLeft(Duel duel) {
    return connect(duel.host().user()).game(duel.id(), "playing").get("remainingMs").asLong()
        / 1000;
  }

  @Test
  void socketsAndGamesOutliveASleep() throws IOException, InterruptedException {
    Duel duel = ratedDuel();
    database().age(duel.id(), Duration.ofSeconds(280));
    List<Long> processes = postgres.processIds();

    Postgres.signal("-STOP", processes);
    try {
      server.freeze(Duration.ofSeconds(26)); // Longer than a socket may be silent.
    } finally {
      Postgres.signal("-CONT", processes);
    }

    awaitSweeps();
    assertThat(fire(duel, "A1")).isEqualTo("ok");
    duel.host().ok("ping");
    duel.visitor().ok("ping");
  }
}
