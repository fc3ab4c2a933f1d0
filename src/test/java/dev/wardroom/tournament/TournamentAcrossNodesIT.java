package dev.wardroom.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.AtOnce;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TournamentAcrossNodesIT extends OnCluster {
  @Test
  void twoNodesAdvanceASwissExactlyOnceAndBothTellTheirViewers() {
    List<TestSocket> field =
        IntStream.range(0, 12).mapToObj(index -> guest(index % 2 == 0 ? api : otherNode)).toList();
    Cup cup = Cup.create(api, database, api.account(), "swiss", "rounds", 3, "bestOf", 3);
    field.forEach(entrant -> cup.enter(entrant.user()));
    TestSocket viewer = guest(otherNode);
    viewer.ok("tournament.watch", "tournament", cup.id());
    viewer.ok("chat.join", "group", cup.id());
    assertThat(
            AtOnce.statuses(
                4,
                index ->
                    (index % 2 == 0 ? api : otherNode)
                        .as(cup.organiser())
                        .post(cup.path() + "/start")))
        .containsOnly(204);
    field.get(0).ok("chat.send", "group", cup.id(), "text", "Good luck");
    cup.playOut(field);

    assertThat(cup.list("pairings"))
        .hasSize(18)
        .allMatch(pairing -> pairing.get("games").size() == 2);
    assertThat(database.run("select id from game where origin = ?", "tournament " + cup.id()))
        .hasSize(36);
    assertThat(cup.column("log", "/kind")).containsExactly("started");
    JsonNode revision = cup.read(null).get("revision");
    viewer.next("tournament.changed", frame -> frame.get("revision").equals(revision));
    assertThat(viewer.next("chat.message").get("text").asText()).isEqualTo("Good luck");
  }
}
