package dev.wardroom.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.OnOwnNode;
import dev.wardroom.testing.TestSocket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The embedded database on a small disk. Mounting one takes root. */
class FullDiskIT extends OnOwnNode {
  private Path disk;

  @BeforeAll
  void mountAndStart() throws IOException {
    Path folder = Files.createTempDirectory("wardroom-disk").toRealPath();
    boolean mounted = run("mount", "-t", "tmpfs", "-o", "size=200m", "tmpfs", folder.toString());
    if (!mounted) {
      Files.delete(folder);
    }
    Assumptions.assumeTrue(mounted, "a tmpfs cannot be mounted");
    disk = folder;
    server.with("WARDROOM_DATA_DIR", disk.resolve("data").toString()).start();
  }

  @AfterAll
  void unmount() throws IOException {
    if (disk != null) {
      server.stop();
      assertThat(run("umount", "--lazy", disk.toString())).isTrue();
      Files.delete(disk);
    }
  }

  @Test
  void aWinningShotThatFindsTheDiskFullStillWins() throws IOException {
    eventually()
        .until(() -> server.log().contains("MB are free on the disk of " + server.dataDir()));
    assertThat(metrics()).contains("wardroom_disk_free_bytes ");
    Duel duel = ratedDuel();
    TestSocket winner = duel.mover();
    List<String> ships = Fleets.targets(Fleets.inRows(Ruleset.CLASSIC), true);
    for (String cell : ships.subList(0, 16)) {
      assertThat(fire(duel, cell)).isEqualTo("ok");
      duel.miss(1);
    }

    Path filler = disk.resolve("filler");
    assertThat(run("dd", "if=/dev/zero", "of=" + filler, "bs=1M", "count=200")).isFalse();
    assertThat(fire(duel, ships.get(16))).isIn("try-again", "outcome-unknown");
    awaitTrouble("disk-full");
    // As if the disk had been full for six minutes.
    sql("update node set seen_at = seen_at - interval '6 min'");
    server.database().age(duel.id(), Duration.ofMinutes(6));
    Files.delete(filler);

    eventually().until(server::isReady);
    awaitSweeps();
    assertThat(fire(duel, ships.get(16))).isEqualTo("ok");
    JsonNode ending = duel.ending();
    assertThat(ending.get("reason").asText()).isEqualTo("sunk");
    assertThat(ending.get("winner")).isEqualTo(winner.game(duel.id(), "ended").get("you"));
  }

  private static boolean run(String... command) throws IOException {
    return new ProcessBuilder(command)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start()
            .onExit()
            .join()
            .exitValue()
        == 0;
  }
}
