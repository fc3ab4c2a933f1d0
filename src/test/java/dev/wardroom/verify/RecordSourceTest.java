package dev.wardroom.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.wardroom.cli.Matches;
import dev.wardroom.cli.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordSourceTest {
  private static final String SAVED =
      Matches.fair().toPrettyString().replace("\n", "\r\n") + "\r\n";
  private static final String API = "/api/v1/matches/";

  private HttpServer server;

  @AfterEach
  void stopServer() {
    if (server != null) {
      server.stop(0);
    }
  }

  private String serve(String path, HttpHandler handler) throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(path, handler);
    server.start();
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private String serveRecord(String path) throws IOException {
    return serve(
        path,
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          try (OutputStream body = exchange.getResponseBody()) {
            body.write(SAVED.getBytes(StandardCharsets.UTF_8));
          }
        });
  }

  private static void assertUnreadable(Run run, String cause) {
    assertThat(run.err()).startsWith("Cannot verify ").contains(cause).hasLineCount(1);
    assertThat(run.exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false",
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "UTF-16LE, false",
    "windows-1252, false"
  })
  void readsAFileHoweverItWasSaved(String charset, boolean withMark, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("my match.json");
    Files.writeString(file, (withMark ? "\uFEFF" : "") + SAVED, Charset.forName(charset));

    assertThat(Run.of("verify", file.toString()).out()).startsWith("OK");
  }

  @ParameterizedTest
  @CsvSource({"winner, Winner", "salts, SALTS", "ship, Ship", "seedCommitment, seed_commitment"})
  void aMisspeltFieldIsNotTakenForAnAbsentOne(String name, String misspelt) {
    String text = SAVED.replace('"' + name + "\" :", '"' + misspelt + "\" :");

    assertUnreadable(
        Run.withInput(text.getBytes(StandardCharsets.UTF_8), "verify", "-"),
        name + " is misspelt as \"" + misspelt);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                        | it is empty
          <!doctype html>           | this is a web page
          {"events": [              | not valid JSON at line 1, column 13
          {"id": 1, "id": 2}        | Duplicate field 'id'
          [1]                       | the record should be an object, not a list
          {"code": "not-found"}     | not a match record
          {"events": []}            | no ended event
          """)
  void saysWhyTextIsNoRecord(String text, String cause) {
    assertUnreadable(Run.withInput(text.getBytes(StandardCharsets.UTF_8), "verify", "-"), cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /ruleset                | "chess"   | ruleset should be one of classic, compact
          /events/4/shots/0/cell  | "K11"     | events[4].shots[0].cell should be a cell from A1 to J10, not "K11"
          /events/4/seat          | 2         | events[4].seat should be seat 0 or 1, not 2
          /events/4/turn          | 1.5       | events[4].turn should be a whole number
          /events/3/kind          | "PLACED"  | events[3].kind should be "placed", not "PLACED"
          /events/4/kind          | "Fired "  | events[4].kind should be "fired"
          /events/4/kind          | "ｆired"  | events[4].kind should be "fired"
          /events/last/kind       | "ENDED"   | kind should be "ended"
          /events/last/reason     | "SUNK"    | reason should be "sunk"
          /reason                 | "Timeout" | reason should be "timeout"
          /events/1/level         | "DENSITY" | events[1].level should be "density"
          /events/1/player/kind   | "CPU"     | events[1].player.kind should be "cpu"
          /events/3/commitment    | "abc"     | events[3].commitment should be 64 hex digits
          /id                     | " abc"    | id should be an id, with no spaces
          /events/4               | {}        | events[4].kind is missing
          /events/last/salts/0    | "abc"     | salts[0] should be 32 hex digits
          /events/1/memory        | ["a:b"]   | events[1].memory[0] should be ships such as
          """)
  void namesAMalformedField(String pointer, String value, String cause) throws IOException {
    assertUnreadable(Run.verify(Matches.edited(Matches.fair(), pointer, value)), cause);
  }

  @Test
  void readsARecordPastedWithItsMarkdownFence() {
    byte[] pasted = ("```json\r\n" + SAVED + "```\r\n").getBytes(StandardCharsets.UTF_8);

    assertThat(Run.withInput(pasted, "verify", "-").out()).startsWith("OK");
  }

  @Test
  void refusesAMissingFileAndAHugeOne(@TempDir Path folder) {
    assertUnreadable(Run.of("verify", folder.resolve("none.json").toString()), "no such file");
    assertUnreadable(
        Run.withInput(new byte[RecordSource.MAX_BYTES + 1], "verify", "-"), "over 2 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {API + "ID", "/game/ID", "/match/ID/?shot=3#heat"})
  void fetchesTheRecordBehindALink(String link) throws IOException {
    String site = serveRecord("/ships" + API + Matches.ID) + "/ships";

    assertThat(Run.of("verify", site + link.replace("ID", Matches.ID)).out()).startsWith("OK");
  }

  @Test
  void noticesWhenAServerSendsAnotherMatchOrNone() throws IOException {
    String site = serveRecord(API + "other");

    assertThat(Run.of("verify", site + "/game/other").out())
        .contains("asked for match other, but got " + Matches.ID);
    assertUnreadable(Run.of("verify", site + "/game/live"), "no such match, or it has not ended");
  }

  @Test
  void givesUpOnAServerThatStallsAfterItsHeaders() throws IOException {
    MatchUrl url =
        MatchUrl.of(serve(API, exchange -> exchange.sendResponseHeaders(200, 0)) + "/game/a");

    assertThatThrownBy(() -> url.fetch(Duration.ofMillis(200)))
        .hasMessageContaining("no complete answer");
  }
}
