package dev.wardroom.block;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import org.junit.jupiter.api.Test;

class BlockAcrossNodesIT extends OnCluster {

  @Test
  void aBlockMadeOnAnotherNodeDeclinesTheChallengeAndStopsChat() {
    Duel duel = Duel.start(guest(api), guest(api));
    TestSocket blocker = duel.host();
    TestSocket pest = duel.visitor();
    blocker.ok("game.resign", "game", duel.id());
    String challenge = Duel.challenge(pest, blocker.user());

    otherNode.as(blocker.user()).put("/blocks/{name}", pest.user().name()).then().statusCode(204);

    assertThat(
            pest.next(
                    "challenge.closed", frame -> frame.get("challenge").asText().equals(challenge))
                .get("reason")
                .asText())
        .isEqualTo("declined");
    blocker.ok("chat.join", "game", duel.id());
    pest.ok("chat.send", "game", duel.id(), "text", "after");
    assertThat(blocker.received("chat.message")).isEmpty();
    pest.refused("blocked", "challenge.create", "to", blocker.user().name());
  }
}
