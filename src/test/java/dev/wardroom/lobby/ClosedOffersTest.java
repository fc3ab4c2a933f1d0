package dev.wardroom.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.lobby.challenge.Challenges;
import dev.wardroom.lobby.rematch.Rematches;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ClosedOffersTest extends OnServer {

  @Test
  void closedOffersAreForgottenAWeekAfterTheirGameEnded() {
    Duel first = Duel.start(guest(api), guest(api));
    first.host().ok("game.resign", "game", first.id());
    first.host().ok("game.rematch", "game", first.id());
    String second = first.visitor().ok("game.rematch", "game", first.id()).get("game").asText();
    String host = first.host().user().id();
    database.run(
        "update challenge set created_at = now() - interval '8 days' where from_id = ?", host);
    database.run(
        "update rematch set created_at = now() - interval '8 days' where from_id = ?", host);
    String age = "update game set ended_at = now() - interval '8 days' where id = ?";

    assertThat(offersKept(host)).containsExactly("challenge", "rematch");
    database.run(age, first.id());
    assertThat(offersKept(host)).as("while the rematch is being played").containsExactly("rematch");
    first.host().ok("game.resign", "game", second);
    database.run(age, second);
    assertThat(offersKept(host)).isEmpty();
  }

  private List<String> offersKept(String sender) {
    database.run(Challenges.DELETE_OLD);
    database.run(Rematches.DELETE_OLD);
    return database.run(
        "select 'challenge' from challenge where from_id = ? union all select 'rematch' from rematch where from_id = ?",
        sender,
        sender);
  }
}
