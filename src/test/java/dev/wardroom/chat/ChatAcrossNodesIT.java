package dev.wardroom.chat;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChatAcrossNodesIT extends OnCluster {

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
}
