package dev.wardroom.block;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BlockTest extends OnServer {

  @Test
  void aBlockStopsChatChallengesTablesAndRematchesUntilItIsLifted() {
    Duel duel = Duel.start(guest(api), guest(api));
    TestSocket blocker = duel.host();
    TestSocket pest = duel.visitor();
    blocker.ok("game.resign", "game", duel.id());
    pest.ok("chat.send", "game", duel.id(), "text", "before");
    String challenge = Duel.challenge(pest, blocker.user());

    api.as(blocker.user()).put("/blocks/{name}", pest.user().name()).then().statusCode(204);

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
