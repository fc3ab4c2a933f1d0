package dev.wardroom.chat;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ChatTest extends OnServer {

  private static List<String> texts(Iterable<JsonNode> messages) {
    List<String> texts = new ArrayList<>();
    messages.forEach(message -> texts.add(message.get("text").asText()));
    return texts;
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
}
