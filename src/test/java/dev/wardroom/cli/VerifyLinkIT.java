package dev.wardroom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.rules.Ruleset;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.TestSocket;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class VerifyLinkIT extends OnCluster {

  @Test
  void theJarVerifiesAServedMatchAgainstTheAdmiralFromItsLink()
      throws IOException, InterruptedException {
    TestSocket player = guest(api);
    String first =
        player.ok("game.open", "level", "admiral", "ruleset", "salvo").get("game").asText();
    Duel.place(player, first);
    player.ok("game.resign", "game", first);
    String game = player.ok("game.rematch", "game", first).get("game").asText();
    Duel.place(player, game);
    Duel.playCpu(player, game, Fleets.targets(Fleets.inRows(Ruleset.SALVO), true));

    Process verify =
        new ProcessBuilder(
                ServerProcess.JAVA,
                "-jar",
                "target/quarkus-app/quarkus-run.jar",
                "verify",
                "http://127.0.0.1:" + api.port() + "/match/" + game)
            .redirectErrorStream(true)
            .start();

    assertThat(new String(verify.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .startsWith("OK: match " + game);
    assertThat(verify.waitFor()).isZero();
  }
}
