package dev.wardroom.compatibility;

import static org.awaitility.Awaitility.await;

import dev.wardroom.platform.Build;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.Shell;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes this release's {@link Fixture}. Only {@code .ci/record-database} runs it. */
class FixtureRecorder {
  @TempDir Path folder;

  @Test
  void recordThisRelease() throws IOException {
    Fixture fixture = Fixture.of(Build.VERSION.replaceFirst("^(\\d+\\.\\d+).*", "$1"));
    Files.createDirectories(fixture.folder());
    try (ServerProcess server = new ServerProcess()) {
      Shell wardroom = Shell.wardroom(folder).with("WARDROOM_DATA_DIR", server.dataDir());
      Season season = Season.play(server.start().api(), wardroom);
      List<Answer> answers = season.answers();
      // The dump and the backup must hold the same rows.
      await()
          .atMost(TestSocket.PATIENCE)
          .until(
              () ->
                  server
                      .database()
                      .run("select 1 from presence union select 1 from rank_change")
                      .isEmpty());

      fixture.write(season.logins(System.currentTimeMillis()), answers);
      Files.write(fixture.dump(), dump(server.database()));
      wardroom.run("backup", "--replace", fixture.backup().toString()).ok();
    }
  }

  /** Plain SQL, without the commands that only psql knows. */
  private List<String> dump(TestDatabase database) {
    Shell pgDump =
        new Shell(
            folder,
            List.of(System.getProperty("pg_dump", "pg_dump")),
            Map.of("PATH", System.getenv("PATH")));
    return pgDump
        .with(
            Map.of(
                "PGHOST",
                "127.0.0.1",
                "PGUSER",
                TestDatabase.USER,
                "PGPASSWORD",
                database.password(),
                "PGTZ",
                "UTC"))
        .with("PGPORT", database.port())
        .run(
            "--no-owner",
            "--no-privileges",
            "--column-inserts",
            "--rows-per-insert=1000",
            "postgres")
        .ok()
        .lines()
        .filter(line -> !line.startsWith("\\"))
        .toList();
  }
}
