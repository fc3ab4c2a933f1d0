package dev.wardroom.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ClockTest extends OnServer {

  @Test
  void aPlayerWhoDisconnectsLosesWhenTheirClockRunsOut() {
    Duel duel = Duel.start(guest(api), guest(api)).place().miss(2);
    TestSocket gone = duel.mover();
    TestSocket stays = duel.other(gone);
    JsonNode before = duel.state();

    gone.close();
    stays.next("game.presence", frame -> !frame.get("connected").asBoolean());
    database.age(duel.id(), Duration.ofSeconds(27));

    JsonNode ended = Duel.lastEvent(stays.game(duel.id(), "ended"));
    assertThat(ended.get("reason").asText()).isEqualTo("timeout");
    assertThat(ended.get("winner").asInt()).isEqualTo(1 - before.at("/next/seat").asInt());
    assertThat(ended.get("at").asLong() - Duel.lastEvent(before).get("at").asLong())
        .isGreaterThanOrEqualTo(3000);
  }

  @Test
  void aTimeOutBeforeBothHaveFiredSaysWhoseTimeRanOut() {
    Duel neither = Duel.start(guest(api), guest(api));
    Duel onlyHost = Duel.start(guest(api), guest(api));
    Duel.place(onlyHost.host(), onlyHost.id());
    Duel oneShot = Duel.start(guest(api), guest(api)).place().miss(1);
    int silent = oneShot.state().at("/next/seat").asInt();

    Stream.of(neither, onlyHost, oneShot)
        .forEach(duel -> database.age(duel.id(), Duration.ofMinutes(5)));

    assertThat(timedOut(neither)).isEqualTo("[0,1]");
    assertThat(timedOut(onlyHost)).isEqualTo("[1]");
    assertThat(timedOut(oneShot)).isEqualTo("[" + silent + "]");
  }

  /** What the ending said, which a later look at the game must say too. */
  private String timedOut(Duel duel) {
    JsonNode told = duel.host().next("game.event", frame -> frame.has("timedOut")).get("timedOut");
    TestSocket later = guest(api);
    later.ok("game.watch", "game", duel.id());
    assertThat(later.next("game.state").get("timedOut")).isEqualTo(told);
    return told.toString();
  }

  @Test
  void aSlowGameGoesOnWhileItsPlayersAreAway() {
    Duel duel = Duel.start(guest(api), guest(api), "turnSeconds", 259_200).place();
    User mover = duel.mover().user();
    duel.host().close();
    duel.visitor().close();

    database.age(duel.id(), Duration.ofDays(2));

    TestSocket back = connect(api, mover);
    assertThat(Duration.ofMillis(back.game(duel.id(), "playing").get("remainingMs").asLong()))
        .isBetween(Duration.ofHours(23), Duration.ofHours(24));
    Duel.fire(back, duel.id(), true);
    assertThat(back.game(duel.id(), "playing").get("remainingMs").asLong())
        .isGreaterThan(Duration.ofHours(71).toMillis());
  }

  @Test
  void aGameAgainstTheCpuThatNobodyHoldsIsAbortedAfterAWeek() {
    TestSocket player = guest(api);
    String game = player.ok("game.open", "level", "random").get("game").asText();
    player.close();

    database.age(game, Duration.ofDays(7));

    eventually()
        .untilAsserted(
            () ->
                assertThat(api.get("/matches/{id}", game).get("reason").asText())
                    .isEqualTo("aborted"));
  }

  @Test
  void theOpponentGetsAWholeTurnAfterAShotThatWaitedForItsRow() throws SQLException {
    Duel duel = Duel.start(guest(api), guest(api), "turnSeconds", 15).place().miss(2);
    TestSocket mover = duel.mover();
    try (Connection locker = database.connect()) {
      locker.setAutoCommit(false);
      TestDatabase.run(locker, "select id from game where id = ? for update", duel.id());
      String shot = mover.send("game.fire", "game", duel.id(), "turn", 3, "cells", List.of("A1"));
      String blocker = TestDatabase.run(locker, "select pg_backend_pid()").get(0);
      eventually()
          .until(
              () ->
                  !database
                      .run(
                          "select pid from pg_stat_activity where ?::integer = any(pg_blocking_pids(pid)) and query_start < now() - interval '2 s'",
                          blocker)
                      .isEmpty());
      locker.rollback();
      assertThat(TestSocket.outcome(mover.answer(shot))).isEqualTo("ok");
    }

    long shotAt = Duel.lastEvent(duel.state()).get("at").asLong();
    long deadline =
        Long.parseLong(
            database
                .run(
                    "select (extract(epoch from deadline) * 1000)::bigint from game where id = ?",
                    duel.id())
                .get(0));
    assertThat(deadline - shotAt).isGreaterThanOrEqualTo(17_000);
    duel.other(mover).next("game.clock");
  }
}
