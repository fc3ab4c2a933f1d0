package dev.wardroom.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.testing.OnServer;
import io.quarkus.test.junit.QuarkusTest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class BackupFolderTest extends OnServer {
  private static final Duration DAY = Duration.ofDays(1);

  private final Instant now = Instant.now();

  @Test
  void itKeepsTheNewestOfItsOwnAndLeavesOtherFilesAlone(@TempDir Path path) throws Exception {
    BackupFolder folder = new BackupFolder(path);
    old(path, "wardroom-auto-2020-01-01-000000.zip", 3);
    Path kept = old(path, "wardroom-auto-2020-01-02-000000.zip", 2);
    Path byHand = old(path, "wardroom-2019-01-01-000000.zip", 9);
    old(path, ".wardroom-1.part", 2);
    assertThat(folder.isDue(DAY, now)).isTrue();

    Path saved;
    try (Connection connection = database.connect()) {
      saved = folder.save(connection, now, 2);
    }

    assertThat(path.toFile().listFiles())
        .extracting(File::toPath)
        .containsExactlyInAnyOrder(kept, byHand, saved);
    assertThat(folder.newest()).contains(saved.toFile());
    assertThat(folder.isDue(DAY, now.plus(Duration.ofHours(23)))).isFalse();
    assertThat(folder.isDue(DAY, now.plus(Duration.ofHours(25)))).isTrue();
    assertThat(folder.isDue(DAY, now.minus(Duration.ofDays(400)))).isTrue();
  }

  @Test
  void aFailedBackupDeletesNothingAndLeavesNothing(@TempDir Path path) throws Exception {
    Path last = old(path, "wardroom-auto-2020-01-01-000000.zip", 3);
    Connection closed = database.connect();
    closed.close();

    assertThatThrownBy(() -> new BackupFolder(path).save(closed, now, 1))
        .isInstanceOf(SQLException.class);
    assertThat(path.toFile().listFiles()).containsExactly(last.toFile());
  }

  private Path old(Path folder, String name, int days) throws IOException {
    return Files.setLastModifiedTime(
        Files.createFile(folder.resolve(name)), FileTime.from(now.minus(Duration.ofDays(days))));
  }
}
