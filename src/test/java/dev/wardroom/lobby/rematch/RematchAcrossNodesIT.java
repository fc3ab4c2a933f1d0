package dev.wardroom.lobby.rematch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import org.junit.jupiter.api.Test;

class RematchAcrossNodesIT extends OnCluster {

  @Test
  void rematchesAlternateTheFirstShotAndKeepTheScore() {
    Duel duel = Duel.start(guest(api), guest(otherNode), "ruleset", "compact").place();
    duel.host().refused("not-finished", "game.rematch", "game", duel.id());

    for (int played = 1; played <= 2; played++) {
      TestSocket first = duel.mover();
      duel.visitor().ok("game.resign", "game", duel.id());
      assertThat(duel.host().ok("game.rematch", "game", duel.id()).has("game")).isFalse();
      assertThat(
              duel.visitor()
                  .next("rematch.offered", frame -> frame.get("seat").asInt() == 0)
                  .get("game")
                  .asText())
          .isEqualTo(duel.id());
      String next = duel.visitor().ok("game.rematch", "game", duel.id()).get("game").asText();
      assertThat(duel.host().ok("game.rematch", "game", duel.id()).get("game").asText())
          .isEqualTo(next);

      duel = Duel.of(next, duel.host(), duel.visitor()).place();
      assertThat(duel.mover()).isNotEqualTo(first);
      assertThat(duel.state().get("score")).hasToString("[" + played + ",0]");
      assertThat(duel.state().get("ruleset").asText()).isEqualTo("compact");
    }
  }
}
