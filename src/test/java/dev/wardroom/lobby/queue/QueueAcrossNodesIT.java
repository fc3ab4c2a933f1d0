package dev.wardroom.lobby.queue;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueueAcrossNodesIT extends OnCluster {

  private static String pairedGame(TestSocket socket) {
    assertThat(socket.next("queue.left").get("reason").asText()).isEqualTo("paired");
    return socket.next("game.state").get("game").asText();
  }

  @Test
  void twoOnTheSameTermsArePairedAcrossNodesAndOthersWaitOn() {
    int clock = ownClock();
    TestSocket one = account(api);
    TestSocket other = account(otherNode);
    TestSocket casual = guest(api);

    casual.ok("queue.join", "turnSeconds", clock);
    one.ok("queue.join", "turnSeconds", clock, "rated", true);
    other.ok("queue.join", "turnSeconds", clock, "rated", true);

    String game = pairedGame(one);
    assertThat(pairedGame(other)).isEqualTo(game);
    assertThat(one.game(game, "placing").get("rated").asBoolean()).isTrue();
    JsonNode ticket = connect(otherNode, casual.user()).next("queue.state");
    assertThat(List.of(ticket.get("others").asText(), ticket.get("level").asText()))
        .containsExactly("0", "parity");
    assertThat(ticket.get("waitedMs").asLong()).isPositive();
  }
}
