package dev.wardroom.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.Ports;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The framework has a reader of its own, which must not get to see the file. */
class DotEnvIT {
  @Test
  void theServerRunsOnAFileAsPeopleWriteIt(@TempDir Path folder) throws IOException {
    int port = Ports.free();
    Files.writeString(
        folder.resolve(".env"),
        String.join(
            "\r\n",
            "\uFEFFexport QUARKUS_HTTP_PORT=\"" + port + "\" # a free one",
            "QUARKUS_HTTP_HOST='127.0.0.1' ",
            "TOOLS=C:\\users\\ann",
            "WARDROOM_DATA_DIR=data  # beside this file",
            "WARDROOM_OIDC_CLIENT_SECRET=we are #1",
            "WARDROOM_GUESTS=false"));
    Files.writeString(folder.resolve(".env-prod"), "WARDROOM_PASSWORDS=false # only guests\n");

    Shell.Job server = Shell.wardroom(folder).with("WARDROOM_GUESTS", true).run();
    try {
      await()
          .atMost(ServerProcess.PATIENCE)
          .until(() -> server.out().contains("Data:") || !server.process().isAlive());

      assertThat(server.err())
          .startsWith("Warning: WARDROOM_OIDC_CLIENT_SECRET on line 5")
          .hasLineCount(1);
      assertThat(new Api(port).get("/sessions/current").get("logins").toString())
          .contains("\"guests\":true", "\"passwords\":false");
      assertThat(folder.resolve("data/postgres")).isDirectory();
    } finally {
      server.process().destroy();
      server.ended();
    }
  }
}
