package dev.wardroom.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Endings and rematches that come together share a transaction, and count as if each were alone.
 */
@QuarkusTest
class SharedTransactionTest extends OnServer {

  @Test
  void aBotsGamesThatEndTogetherAreEachRatedInTurn() {
    TestSocket one = connect(api, api.bot(api.account()));
    TestSocket other = connect(api, api.bot(api.account()));
    List<Duel> duels =
        Stream.generate(
                () -> Duel.start(one, other, "rated", true, "turnSeconds", 300).place().miss(2))
            .limit(6)
            .toList();
    List<TestSocket> sockets = duels.stream().map(duel -> connect(api, one.user())).toList();

    IntStream.range(0, duels.size())
        .forEach(index -> sockets.get(index).send("game.resign", "game", duels.get(index).id()));
    duels.forEach(Duel::ending);

    // Only three early endings between the same two are rated.
    String loser = one.user().id();
    assertThat(database.run("select games || ' ' || wins from standing where player_id = ?", loser))
        .containsExactly("3 0");
    List<String> chain =
        database.run(
            "select unnest(array[rating_before, rating_after]) from (select * from match_seat where player_id = ? and rating_after is not null order by rating_before desc) rated",
            loser);
    assertThat(chain).hasSize(6);
    assertThat(List.of(chain.get(1), chain.get(3))).isEqualTo(List.of(chain.get(2), chain.get(4)));
    assertThat(
            database.run(
                "select concat_ws(' ', games, wins, streak, best_streak) from tally where player_id = ?",
                other.user().id()))
        .containsExactly("6 6 6 6");
  }

  @Test
  void aRefusedRematchDoesNotSpoilThoseAskedForWithIt() {
    List<Duel> duels = Stream.generate(() -> Duel.start(guest(api), guest(api))).limit(5).toList();
    duels.forEach(duel -> duel.host().ok("game.abort", "game", duel.id()));
    TestSocket stranger = guest(api);

    List<List<String>> asked = new ArrayList<>();
    List<String> intrusions = new ArrayList<>();
    for (Duel duel : duels) {
      asked.add(
          List.of(
              duel.host().send("game.rematch", "game", duel.id()),
              duel.visitor().send("game.rematch", "game", duel.id())));
      intrusions.add(stranger.send("game.rematch", "game", duel.id()));
    }

    assertThat(intrusions)
        .allSatisfy(
            id -> assertThat(TestSocket.outcome(stranger.answer(id))).isEqualTo("not-a-player"));
    for (int index = 0; index < duels.size(); index++) {
      Duel duel = duels.get(index);
      List<JsonNode> answers =
          List.of(
              duel.host().answer(asked.get(index).get(0)),
              duel.visitor().answer(asked.get(index).get(1)));
      assertThat(answers).extracting(TestSocket::outcome).containsOnly("ok");
      String next = duel.host().next("rematch.closed").get("nextGame").asText();
      duel.visitor().game(next, "placing");
      assertThat(duel.host().received("rematch.offered")).hasSize(1);
    }
  }

  @Test
  void aLockedPlayerHoldsUpNoOtherGamesEnding() throws SQLException {
    Duel held = Duel.start(guest(api), guest(api));
    Duel free = Duel.start(guest(api), guest(api));
    try (Connection locker = database.connect()) {
      locker.setAutoCommit(false);
      TestDatabase.run(
          locker, "select id from player where id = ? for update", held.host().user().id());
      String waiting = held.host().send("game.abort", "game", held.id());

      free.host().ok("game.abort", "game", free.id());

      assertThat(held.state().get("status").asText()).isEqualTo("placing");
      locker.rollback();
      assertThat(TestSocket.outcome(held.host().answer(waiting))).isEqualTo("ok");
    }
  }
}
