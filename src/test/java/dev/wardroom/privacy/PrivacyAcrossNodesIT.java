package dev.wardroom.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.User;
import org.junit.jupiter.api.Test;

class PrivacyAcrossNodesIT extends OnCluster {

  @Test
  void aDeletionEndsTheSocketAndTheGameOnAnotherNode() {
    Duel duel = Duel.start(account(otherNode), account(otherNode), "rated", true).place().miss(2);
    User leaver = duel.host().user();

    api.as(leaver, "password", User.PASSWORD).post("/me/deletion").then().statusCode(204);

    assertThat(duel.host().closeCode()).isEqualTo(4401);
    assertThat(Duel.lastEvent(duel.visitor().game(duel.id(), "ended")).get("reason").asText())
        .isEqualTo("resigned");
    assertThat(otherNode.get("/matches/{id}", duel.id()).at("/seats/0/player/name").asText())
        .isEqualTo("Anonymous");
  }
}
