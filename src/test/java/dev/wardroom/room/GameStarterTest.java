package dev.wardroom.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.account.Players;
import dev.wardroom.platform.Build;
import dev.wardroom.platform.database.Schema;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Terms;
import dev.wardroom.store.GamePolicy;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.Origin;
import dev.wardroom.store.TimeOuts;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Origins, policies, and the releases of nodes. */
@QuarkusTest
class GameStarterTest extends OnServer {
  private static final Origin STRICT =
      new Origin(
          "cup",
          GamePolicy.STANDARD.withoutAbort().withNoShowLosing().ignoringBlocks().withoutRematch());
  private static final Terms TERMS = new Terms(Ruleset.CLASSIC, false, 300);

  /** The descriptions of the commands do not have the refusals of a strict policy. */
  private final Api unchecked = new Api(api.port());

  @Inject GameStarter starter;
  @Inject Players players;
  @Inject Sql sql;
  @Inject GameRows games;

  @Test
  void eachWayIntoAGameRecordsItsOrigin() {
    Duel duel = Duel.start(guest(api), guest(api));
    duel.host().ok("game.resign", "game", duel.id());
    duel.host().ok("game.rematch", "game", duel.id());
    String rematch = duel.visitor().ok("game.rematch", "game", duel.id()).get("game").asText();
    String table = guest(api).ok("game.open", "private", true).get("game").asText();
    String cpu = guest(api).ok("game.open", "level", "line").get("game").asText();
    TestSocket queued = guest(api);
    int clock = ownClock();
    queued.ok("queue.join", "turnSeconds", clock);
    guest(api).ok("queue.join", "turnSeconds", clock);
    String paired = queued.next("game.state").get("game").asText();

    assertThat(
            Stream.of(duel.id(), rematch, table, cpu, paired)
                .flatMap(
                    id ->
                        database
                            .run("select origin || ' ' || policy from game where id = ?", id)
                            .stream()))
        .containsExactly("challenge 0", "rematch 0", "table 0", "cpu 0", "queue 0");
  }

  @Test
  void aPolicyCanRuleOutAbortingAndARematch() {
    Duel duel = start(STRICT, guest(unchecked), guest(unchecked));

    assertThat(duel.host().refused("forbidden", "game.abort", "game", duel.id()))
        .contains("cannot be aborted");
    duel.host().ok("game.resign", "game", duel.id());
    assertThat(duel.visitor().refused("forbidden", "game.rematch", "game", duel.id()))
        .contains("no rematch");
  }

  @Test
  void aPolicyCanStartAGameAcrossABlock() {
    TestSocket host = guest(api);
    TestSocket visitor = guest(api);
    api.as(host.user()).put("/blocks/{name}", visitor.user().name()).then().statusCode(204);

    assertThatThrownBy(() -> start(Origin.standard("cup"), host, visitor))
        .hasMessageContaining("blocked");
    assertThat(start(STRICT, host, visitor).state().get("status").asText()).isEqualTo("placing");
  }

  @Test
  void aPlayerWhoPlacesNoFleetLosesOnlyIfThePolicySaysSo() {
    Duel strict = start(STRICT, guest(api), guest(api));
    Duel standard = start(Origin.standard("cup"), guest(api), guest(api));
    Duel.place(strict.visitor(), strict.id());
    Duel.place(standard.visitor(), standard.id());

    assertThat(runOutOfTime(strict)).containsExactly(Seat.HOST);
    assertThat(runOutOfTime(standard)).isEmpty();
  }

  @Test
  void aPlayerWhoNeverFiresIsANoShowAndSoAreTwoWhoStayAway() {
    Duel placed = start(STRICT, guest(api), guest(api)).place();
    Seat due = Seat.of(placed.state().at("/next/seat").asInt());

    assertThat(runOutOfTime(placed)).containsExactly(due);
    assertThat(runOutOfTime(start(STRICT, guest(api), guest(api)))).isEqualTo(Seat.BOTH);
  }

  @Test
  void aNewPolicyIsRefusedWhileANodeOfTheFirstReleaseIsAlive() {
    assertThat(database.run("select release || ' ' || schema_version from node"))
        .containsExactly(Build.VERSION + " " + Schema.latest());
    TestSocket host = guest(api);
    TestSocket visitor = guest(api);

    // Such a node writes only these columns. The row is never committed, so no other test sees it.
    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              sql.update("insert into node (id, seen_at) values ('old', now())");
              assertThatThrownBy(() -> startLocked(STRICT, host, visitor))
                  .hasMessageContaining("upgraded");
              assertThatThrownBy(
                      () -> startLocked(Origin.standard("cpu").asPracticeIf(true), host, visitor))
                  .hasMessageContaining("upgraded");
              startLocked(Origin.standard("cup"), host, visitor);
              sql.update("delete from node where id = 'old'");
            });

    assertThat(host.next("game.state").get("status").asText()).isEqualTo("placing");
  }

  private Duel start(Origin origin, TestSocket host, TestSocket visitor) {
    return Duel.of(
        QuarkusTransaction.requiringNew().call(() -> startLocked(origin, host, visitor)),
        host,
        visitor);
  }

  private String startLocked(Origin origin, TestSocket host, TestSocket visitor) {
    List<String> ids = List.of(host.user().id(), visitor.user().id());
    Map<String, Player> people = players.lockExisting(ids);
    return starter.startBetween(origin, TERMS, ids.stream().map(people::get).toList());
  }

  /** Returns the no-shows. The deadline is set each time, as a late heartbeat would move it. */
  private List<Seat> runOutOfTime(Duel duel) {
    eventually()
        .until(
            () ->
                database
                    .run(
                        "update game set deadline = least(deadline, now()), revision = revision + (deadline > now())::int where id = ? and ended_at is null returning id",
                        duel.id())
                    .isEmpty());
    assertThat(duel.ending().get("reason").asText()).isEqualTo("aborted");
    return TimeOuts.noShows(games.load(duel.id()));
  }
}
