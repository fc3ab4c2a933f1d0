package dev.wardroom.lobby.queue;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class QueueTest extends OnServer {

  private static String pairedGame(TestSocket socket) {
    assertThat(socket.next("queue.left").get("reason").asText()).isEqualTo("paired");
    return socket.next("game.state").get("game").asText();
  }

  @Test
  void blockedPlayersAreNeitherCountedNorPaired() {
    int clock = ownClock();
    TestSocket one = guest(api);
    TestSocket other = guest(api);
    api.as(one.user()).put("/blocks/{name}", other.user().name()).then().statusCode(204);

    one.ok("queue.join", "turnSeconds", clock);
    one.next("queue.state");
    other.ok("queue.join", "turnSeconds", clock);
    assertThat(other.next("queue.state").get("others").asInt()).isZero();
    one.ok("queue.join", "turnSeconds", clock);
    assertThat(one.next("queue.state").get("others").asInt()).isZero();
    TestSocket third = guest(api);
    third.ok("queue.join", "turnSeconds", clock);

    assertThat(pairedGame(third)).isEqualTo(pairedGame(one));
    other.ok("queue.leave");
    assertThat(other.next("queue.left").get("reason").asText()).isEqualTo("left");
  }

  @Test
  void aTicketGoesWhenItsPlayerStartsALiveGameOrLeaves() {
    TestSocket plays = guest(api);
    TestSocket leaves = guest(api);
    plays.ok("queue.join", "turnSeconds", ownClock());
    leaves.ok("queue.join", "turnSeconds", ownClock());

    Duel.start(guest(api), plays);
    leaves.close();

    assertThat(plays.next("queue.left").get("reason").asText()).isEqualTo("playing");
    eventually()
        .until(
            () ->
                database
                    .run("select id from ticket where player_id = ?", leaves.user().id())
                    .isEmpty());
  }

  private static Duel pairRated(TestSocket one, TestSocket other) {
    int clock = ownClock();
    one.ok("queue.join", "rated", true, "turnSeconds", clock);
    other.ok("queue.join", "rated", true, "turnSeconds", clock);
    one.next("queue.left");
    String game = one.next("game.state").get("game").asText();
    return Duel.of(game, one, other);
  }

  @Test
  void abortingRatedPairingsCostsTheOneWhoAbortsAWaitAfterAFew() {
    TestSocket dodger = account(api);
    TestSocket patient = account(api);
    Duel stalled = pairRated(dodger, patient);
    Duel.place(dodger, stalled.id());
    Duration placing = Duration.ofMillis(stalled.state().get("remainingMs").asLong());
    database.age(stalled.id(), placing.multipliedBy(7).dividedBy(10));
    dodger.ok("game.abort", "game", stalled.id());

    for (int pairing = 0; pairing < 4; pairing++) {
      dodger.ok("game.abort", "game", pairRated(dodger, patient).id());
    }

    JsonNode refusal = dodger.ask("queue.join", "rated", true, "turnSeconds", ownClock());
    assertThat(refusal.path("reason").asText()).isEqualTo("aborted-games");
    assertThat(refusal.path("retryAfterMs").asLong()).isBetween(1L, 60_000L);
    patient.ok("queue.join", "turnSeconds", ownClock());
  }

  @Test
  void abandoningRatedGamesCostsAGrowingWait() {
    TestSocket quitter = account(api);
    TestSocket patient = account(api);
    List<Long> waits = new ArrayList<>();

    for (int game = 0; game < 3; game++) {
      Duel duel = Duel.start(quitter, patient, "rated", true);
      Duel.place(patient, duel.id());
      database.age(duel.id(), Duration.ofSeconds(90));
      duel.ending();
      waits.add(quitter.ask("queue.join", "turnSeconds", ownClock()).path("retryAfterMs").asLong());
    }

    assertThat(waits.get(0)).isZero();
    assertThat(waits.get(1)).isBetween(1L, 60_000L);
    assertThat(waits.get(2)).isBetween(60_001L, 120_000L);
    patient.ok("queue.join", "turnSeconds", ownClock());
  }
}
