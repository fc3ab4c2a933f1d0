package dev.wardroom.contract.conversation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.contract.Release;
import dev.wardroom.testing.OnServer;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs that were written against any release still work. */
@QuarkusTest
class ReplayTest extends OnServer {
  private final Venue venue = new Venue(api, database, OnServer::ownClock);

  static Stream<Path> conversations() {
    return Release.all().stream().flatMap(release -> release.conversations().stream());
  }

  @ParameterizedTest
  @MethodSource("conversations")
  void theServerStillHoldsThisConversation(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    assertThat(lines).isNotEmpty();

    Replay.run(venue, lines);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "status":201    | "status":200              | /status is 201, not 200
          "type":"synced" | "type":"ready"            | lacks {"type":"ready"}
          "re":1          | "re":1,"seat":0           | /seat is absent, not 0
          "kind":"placed" | "kind":"deployed"         | /event/kind is "placed", not "deployed"
          """)
  void aRecordingThatExpectsSomethingElseFails(String recorded, String edited, String complaint)
      throws IOException {
    Path file = new Release("0.1").conversationFolder().resolve("game-classic.jsonl");
    List<String> lines = Files.readString(file).replace(recorded, edited).lines().toList();

    assertThatThrownBy(() -> Replay.run(venue, lines)).hasMessageContaining(complaint);
  }
}
