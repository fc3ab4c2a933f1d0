package dev.wardroom.lobby.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.platform.Ids;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChallengeAcrossNodesIT extends OnCluster {

  @Test
  void aChallengeCrossesNodesWithItsTermsAndAcceptingAgainGivesTheSameGame() {
    TestSocket from = account(api);
    TestSocket to = account(otherNode);

    String challenge =
        Duel.challenge(from, to.user(), "ruleset", "salvo", "rated", true, "turnSeconds", 60);
    assertThat(
            Duel.challenge(from, to.user(), "ruleset", "salvo", "rated", true, "turnSeconds", 60))
        .isEqualTo(challenge);
    JsonNode offer = to.next("challenge.offered");
    String game = to.ok("challenge.accept", "challenge", challenge).get("game").asText();

    assertThat(
            Stream.of("/challenge", "/from/id", "/ruleset", "/rated", "/turnSeconds")
                .map(field -> offer.at(field).asText()))
        .containsExactly(challenge, from.user().id(), "salvo", "true", "60");
    assertThat(from.game(game, "placing").get("remainingMs").asLong()).isBetween(1L, 90_000L);
    to.ok("game.abort", "game", game);
    assertThat(to.ok("challenge.accept", "challenge", challenge).get("game").asText())
        .isEqualTo(game);
  }

  @Test
  void aChallengeWhoseNodeDiedBeforeTellingAnybodyStillArrives() {
    TestSocket from = guest(api);
    TestSocket to = guest(otherNode);
    String id = Ids.next();
    database.run(
        "insert into challenge (id, from_id, to_id, ruleset, rated, expires_at) values (?, ?, ?, 'CLASSIC', false, now() + interval '1 min')",
        id,
        from.user().id(),
        to.user().id());

    assertThat(to.next("challenge.offered").get("challenge").asText()).isEqualTo(id);
    assertThat(from.next("challenge.sent").get("challenge").asText()).isEqualTo(id);
  }
}
