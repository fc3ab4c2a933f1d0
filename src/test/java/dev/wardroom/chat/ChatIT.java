package dev.wardroom.chat;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChatIT extends OnCluster {

  private static List<String> texts(Iterable<JsonNode> messages) {
    List<String> texts = new ArrayList<>();
    messages.forEach(message -> texts.add(message.get("text").asText()));
    return texts;
  }

  @Test
  void aLobbyMessageReachesOtherNodesAsTypedAndIsKeptForLatecomers() {
    String text = "<img src=x> '; drop table player; -- 🚢 ahoy";
    TestSocket sender = guest(api);
    TestSocket reader = guest(otherNode);
    reader.ok("chat.join");

    sender.ok("chat.send", "text", " " + text + "\n");

    assertThat(
            reader
                .next(
                    "chat.message",
                    frame -> frame.at("/from/id").asText().equals(sender.user().id()))
                .get("text")
                .asText())
        .isEqualTo(text);
    assertThat(texts(guest(api).ok("chat.join").get("messages"))).contains(text);
  }

  @Test
  void playersAndSpectatorsDoNotHearEachOther() {
    Duel duel = Duel.start(guest(api), guest(api));
    TestSocket spectator = guest(api);
    List.of(duel.host(), spectator).forEach(socket -> socket.ok("chat.join", "game", duel.id()));

    spectator.ok("chat.send", "game", duel.id(), "text", "try B7");
    duel.visitor().ok("chat.send", "game", duel.id(), "text", "good luck");

    assertThat(texts(duel.host().received("chat.message"))).containsExactly("good luck");
    assertThat(texts(spectator.received("chat.message"))).containsExactly("try B7");
    assertThat(texts(duel.visitor().ok("chat.join", "game", duel.id()).get("messages")))
        .containsExactly("good luck");
    spectator.refused("not-started", "chat.join", "game", duel.host().ok("game.open").get("game"));
  }

  @Test
  void historyHoldsTheLastFiftyAndAMessageAtMost280Characters() {
    Duel duel = Duel.start(guest(api), guest(api));
    IntStream.range(0, 55)
        .forEach(number -> duel.host().ok("chat.send", "game", duel.id(), "text", "#" + number));

    assertThat(texts(duel.visitor().ok("chat.join", "game", duel.id()).get("messages")))
        .hasSize(50)
        .startsWith("#5")
        .endsWith("#54");
    duel.host().ok("chat.send", "game", duel.id(), "text", "🚢".repeat(280));
    assertThat(
            duel.host()
                .refused("bad-text", "chat.send", "game", duel.id(), "text", "x".repeat(281)))
        .contains("280");
  }

  @Test
  void aBlockStopsChatChallengesTablesAndRematchesUntilItIsLifted() {
    Duel duel = Duel.start(guest(api), guest(api));
    TestSocket blocker = duel.host();
    TestSocket pest = duel.visitor();
    blocker.ok("game.resign", "game", duel.id());
    pest.ok("chat.send", "game", duel.id(), "text", "before");
    String challenge = Duel.challenge(pest, blocker.user());

    otherNode.as(blocker.user()).put("/blocks/{name}", pest.user().name()).then().statusCode(204);

    assertThat(
            pest.next(
                    "challenge.closed", frame -> frame.get("challenge").asText().equals(challenge))
                .get("reason")
                .asText())
        .isEqualTo("declined");
    assertThat(blocker.ok("chat.join", "game", duel.id()).get("messages")).isEmpty();
    pest.ok("chat.send", "game", duel.id(), "text", "after");
    assertThat(blocker.received("chat.message")).isEmpty();
    pest.refused("blocked", "challenge.create", "to", blocker.user().name());
    pest.refused("blocked", "game.rematch", "game", duel.id());
    pest.refused("blocked", "game.join", "game", blocker.ok("game.open").get("game"));
    assertThat(Api.json(api.as(blocker.user()).get("/blocks"), 200).findValuesAsText("id"))
        .containsExactly(pest.user().id());

    api.as(blocker.user()).delete("/blocks/{name}", pest.user().name()).then().statusCode(204);
    Duel.start(pest, blocker);
  }
}
