package dev.wardroom.socket;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.RawSocket;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every bad frame gets an error that names the cause, and leaves the socket open. */
@QuarkusTest
class BadFrameTest extends OnServer {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      `{"type":`                                                    | malformed-json    | JSON
      ``                                                            | malformed-json    | object
      `[1]`                                                         | malformed-json    | object
      `{"type":"ping"}{"type":"ping"}`                              | malformed-json    | JSON
      `{"type":"ping","x":[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]}` | malformed-json   | depth
      `{}`                                                          | missing-field     | type
      `{"type":7}`                                                  | wrong-type        | type
      `{"type":"ping","id":{}}`                                     | wrong-type        | id
      `{"type":"game.cheat"}`                                       | unknown-type      | game.cheat
      `{"type":"game.fire","turn":1,"cells":["A1"]}`                | missing-field     | game
      `{"type":"game.fire","game":"g","cells":["A1"]}`              | missing-field     | turn
      `{"type":"game.fire","game":"g","turn":"1","cells":["A1"]}`   | wrong-type        | turn
      `{"type":"game.fire","game":"g","turn":1.5,"cells":["A1"]}`   | wrong-type        | turn
      `{"type":"game.fire","game":"g","turn":1e30,"cells":["A1"]}`  | bad-value         | turn
      `{"type":"game.fire","game":"g","turn":1,"cells":"A1"}`       | wrong-type        | cells
      `{"type":"game.fire","game":"g","turn":1,"cells":[null]}`     | wrong-type        | cells
      `{"type":"game.place","game":"g","ships":[{"type":"boat"}]}`  | missing-field     | ships[0].at
      `{"type":"game.watch","game":"aaaaaaaaaa"}`                   | unknown-game      | aaaaaaaaaa
      `{"type":"game.unwatch","game":"aaaaaaaaaa"}`                 | unknown-game      | aaaaaaaaaa
          `{"type":"game.rematch","game":"\\u0000"}`                    | unknown-game      | no game
      `{"type":"chat.join","game":"\\ud800"}`                       | unknown-game      | no game
      `{"type":"game.open","ruleset":"chess"}`                      | bad-value         | sea-battle
      `{"type":"game.open","turnSeconds":4}`                        | bad-value         | 5 to 259200
      `{"type":"game.open","turnSeconds":259201}`                   | bad-value         | 5 to 259200
      `{"type":"queue.join","terms":{"ruleset":"salvo"}}`           | bad-value         | beside type
      `{"type":"game.open","private":"yes"}`                        | wrong-type        | private
      `{"type":"game.open","rated":true}`                           | rated-needs-accounts | has none
      `{"type":"queue.join","rated":true}`                          | rated-needs-accounts | has none
      `{"type":"game.addBot","game":"g","level":"wizard"}`          | bad-value         | density
      `{"type":"challenge.create","to":"nobody-here"}`              | unknown-player    | nobody-here
      `{"type":"challenge.create","to":"a\\u0000"}`                 | unknown-player    | no player
      `{"type":"challenge.accept","challenge":"\\u0000"}`           | unknown-challenge | no challenge
      `{"type":"chat.send","text":" "}`                             | bad-text          | empty
      `{"type":"chat.send","text":"a\\u0000"}`                      | bad-text          | U+0000
      `{"type":"chat.send","text":"a\\ud800"}`                      | bad-text          | U+D800
      """)
  void aBadFrame(String frame, String code, String cause) {
    TestSocket socket = guest(api);

    socket.sendText(frame);

    JsonNode error = socket.next("error");
    assertThat(error.get("code").asText()).isEqualTo(code);
    assertThat(error.get("message").asText())
        .contains(cause)
        .doesNotContain("Exception", "com.fasterxml");
    socket.ok("ping");
  }

  @Test
  void onlyACommandWithAnIdIsAnsweredOkAndTheIdComesBackAsSent() {
    TestSocket socket = guest(api);

    socket.sendText("{\"type\":\"ping\",\"unknown\":true}");
    socket.sendText("{\"type\":\"ping\",\"id\":7}");

    assertThat(socket.next("ok")).hasToString("{\"type\":\"ok\",\"re\":7}");
  }

  @Test
  void anIllegalFleetNamesTheShipAndChangesNothing() {
    Duel duel = Duel.start(guest(api), guest(api));

    JsonNode overlap =
        duel.host()
            .ask(
                "game.place",
                "game",
                duel.id(),
                "ships",
                Fleets.placements("carrier:A1:across,cruiser:B1:down"));
    JsonNode offGrid =
        duel.host()
            .ask(
                "game.place",
                "game",
                duel.id(),
                "ships",
                List.of(Map.of("type", "carrier", "at", "K1", "direction", "down")));

    assertThat(List.of(overlap, offGrid))
        .extracting(error -> error.get("code").asText() + " " + error.get("ship").asText())
        .containsExactly("illegal-fleet cruiser", "illegal-fleet carrier");
    assertThat(duel.place().state().get("version").asInt()).isEqualTo(4);
  }

  @Test
  void aMessageThatIsOversizedInFragmentsClosesTheSocket() {
    TestSocket socket = guest(api);

    socket
        .raw()
        .sendText("x".repeat(10_000), false)
        .join()
        .sendText("x".repeat(10_000), true)
        .join();

    assertThat(socket.closeCode()).isEqualTo(1009);
  }

  /** By hand, because the JDK's client splits what it sends. */
  @ParameterizedTest
  @ValueSource(ints = {65_536, 1_000_000})
  void oneOversizedFrameClosesTheSocket(int size) throws IOException {
    try (RawSocket socket = new RawSocket(api, api.guest())) {
      socket.send("x".repeat(size));

      assertThat(socket.closeCode()).isEqualTo(1009);
    }
  }

  @Test
  void aBinaryFrameClosesTheSocket() {
    TestSocket socket = guest(api);

    socket.raw().sendBinary(ByteBuffer.allocate(4), true).join();

    assertThat(socket.closeCode()).isEqualTo(1003);
  }

  @Test
  void aSeventeenthSocketClosesThePlayersOldest() {
    User user = api.guest();

    List<TestSocket> sockets = Stream.generate(() -> connect(api, user)).limit(17).toList();

    assertThat(sockets.get(0).closeCode()).isEqualTo(4429);
    sockets.get(1).ok("ping");
  }

  @Test
  void aSpectatorWhoStopsReadingIsDroppedAndThePlayersNoticeNothing() {
    Duel duel = Duel.start(guest(api), guest(api), "turnSeconds", 300).place().miss(120);
    TestSocket spectator = guest(api);
    spectator.stopReading();

    eventually()
        .pollInterval(Duration.ofMillis(1))
        .until(
            () -> {
              try {
                for (int request = 0; request < 100; request++) {
                  spectator.send("game.watch", "game", duel.id());
                }
              } catch (CompletionException dropped) {
                assertThat(dropped).hasCauseInstanceOf(IOException.class);
              }
              return !api.get("/players/{name}", spectator.user().name()).get("online").asBoolean();
            });

    assertThat(duel.winBy(duel.host()).get("winner").asInt()).isZero();
  }

  @Test
  void aMessageInFragmentsIsReadWholeAndInItsTurn() {
    TestSocket socket = guest(api);
    socket.raw().sendText("{\"type\":\"pi", false).join();
    socket.raw().sendText("ng\",\"id\":\"h\u00e9\"}", true).join();
    String after = socket.send("ping");
    socket.answer(after);
    assertThat(socket.received("ok"))
        .extracting(frame -> frame.get("re").asText())
        .startsWith("h\u00e9", after);
  }
}
