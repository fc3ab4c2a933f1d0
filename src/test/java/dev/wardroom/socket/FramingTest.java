package dev.wardroom.socket;

import static dev.wardroom.testing.RawSocket.BINARY;
import static dev.wardroom.testing.RawSocket.CLOSE;
import static dev.wardroom.testing.RawSocket.CONTINUATION;
import static dev.wardroom.testing.RawSocket.FIN;
import static dev.wardroom.testing.RawSocket.PING;
import static dev.wardroom.testing.RawSocket.PONG;
import static dev.wardroom.testing.RawSocket.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.RawSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** RFC 6455, byte by byte. */
@QuarkusTest
class FramingTest extends OnServer {
  private static final int LIMIT = 16 * 1024;
  private static final byte[] EMPTY = {};

  private RawSocket open() throws IOException {
    return new RawSocket(api, api.guest());
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits);
  }

  /** A command whose answer repeats the id. */
  private static byte[] command(String id) {
    return ("{\"type\":\"ping\",\"id\":\"" + id + "\"}").getBytes(UTF_8);
  }

  private static byte[] padded(int size) {
    return ("%-" + size + "s").formatted(new String(command("big"), UTF_8)).getBytes(UTF_8);
  }

  private static String answered(RawSocket socket) throws IOException {
    return Api.parse(socket.nextText("ok")).get("re").asText();
  }

  private static byte[] closing(int code, byte[] reason) {
    return ByteBuffer.allocate(2 + reason.length).putShort((short) code).put(reason).array();
  }

  /** With this code, with no pong or answer before it, and with nothing after it. */
  private static void assertFails(RawSocket socket, int code) throws IOException {
    RawSocket.Received frame = socket.next();
    for (; frame.opcode != CLOSE; frame = socket.next()) {
      assertThat(frame.opcode).isNotEqualTo(PONG);
      assertThat(frame.text()).doesNotContain("\"ok\"", "\"error\"");
    }
    assertThat(ByteBuffer.wrap(frame.payload).getShort()).isEqualTo((short) code);
    assertThat(socket.hasEnded()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "permessage-deflate",
        "permessage-deflate; client_max_window_bits",
        "deflate-frame",
        "x-webkit-deflate-frame",
        "permessage-deflate, deflate-frame, x-webkit-deflate-frame"
      })
  void noCompressionIsAgreedAndACompressedFrameIsRefused(String offer) throws IOException {
    String headers = "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Extensions: " + offer + "\r\n";
    try (RawSocket socket = new RawSocket(api, api.guest(), headers)) {
      assertThat(socket.answer()).startsWith("HTTP/1.1 101").doesNotContainIgnoringCase("deflate");
      socket.nextText("synced");

      socket.send(FIN | 0x40 | TEXT, hex("f248cdc9c90700")); // "Hello", deflated.

      assertFails(socket, 1002);
    }
  }

  @ParameterizedTest
  @CsvSource({"'Origin: http://localhost', 400", "'Sec-WebSocket-Version: 99', 426"})
  void aHandshakeOfAnotherVersionIsToldOurs(String header, int status) throws IOException {
    try (RawSocket socket = new RawSocket(api, api.guest(), header + "\r\n")) {
      assertThat(socket.answer())
          .startsWith("HTTP/1.1 " + status)
          .containsIgnoringCase("Sec-WebSocket-Version: 13");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {125, 126, 127, 128, LIMIT})
  void aMessageOfAnySizeUpToTheLimitIsRead(int size) throws IOException {
    try (RawSocket socket = open()) {
      byte[] message = padded(size);
      socket.send(FIN | TEXT, message);
      socket.send(TEXT, Arrays.copyOf(message, 100));
      socket.send(FIN | CONTINUATION, Arrays.copyOfRange(message, 100, size));

      assertThat(answered(socket) + answered(socket)).isEqualTo("bigbig");
    }
  }

  @Test
  void oneByteMoreIsTooLargeWholeOrInFragments() throws IOException {
    try (RawSocket whole = open();
        RawSocket split = open()) {
      whole.send(FIN | TEXT, padded(LIMIT + 1));
      split.send(TEXT, padded(LIMIT));
      split.send(CONTINUATION, hex("20"));

      assertFails(whole, 1009);
      assertThat(split.closeCode()).isEqualTo(1009);
    }
  }

  @Test
  void aFrameMayArriveOneByteAtATime() throws IOException {
    try (RawSocket socket = open()) {
      for (byte each : RawSocket.frame(FIN | TEXT, padded(200))) {
        socket.write(new byte[] {each});
      }

      assertThat(answered(socket)).isEqualTo("big");
    }
  }

  @Test
  void aPingIsEchoedAndAStrayPongIgnored() throws IOException {
    try (RawSocket socket = open()) {
      for (byte[] payload : new byte[][] {EMPTY, hex("00fffe80"), hex("fe".repeat(125))}) {
        socket.send(FIN | PONG, hex("ff"));
        socket.send(FIN | PING, payload);

        assertThat(socket.next(PONG).payload).isEqualTo(payload);
      }
    }
  }

  @Test
  void charactersMayBeSplitAcrossFragmentsWithControlFramesBetween() throws IOException {
    String id = "\u00e9\u20ac\ud83d\udea2\ufffd\udbff\udfff";
    try (RawSocket socket = open()) {
      socket.send(TEXT, EMPTY);
      for (byte each : command(id)) {
        socket.send(CONTINUATION, new byte[] {each});
        socket.send(FIN | PONG, hex("ff"));
        socket.send(FIN | PING, new byte[] {each});
        assertThat(socket.next(PONG).payload).containsExactly(each);
      }
      socket.send(FIN | CONTINUATION, EMPTY);

      assertThat(answered(socket)).isEqualTo(id);
    }
  }

  /** Each frame is its first byte and its payload. A good command and a ping follow them. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          reserved bit 1 on text            | c1:7b7d            | 1002
          reserved bit 2 on text            | a1:7b7d            | 1002
          reserved bit 3 on text            | 91:7b7d            | 1002
          reserved bits on a ping           | e9:                | 1002
          reserved bits on a close          | f8:03e8            | 1002
          reserved bit on a continuation    | 01:7b c0:7d        | 1002
          reserved opcode 3                 | 83:                | 1002
          reserved opcode 7                 | 87:61              | 1002
          reserved opcode 11                | 8b:                | 1002
          reserved opcode 15                | 8f:61              | 1002
          a fragmented ping                 | 09:61 80:62        | 1002
          a fragmented pong                 | 0a:61 80:62        | 1002
          a fragmented close                | 08:03e8            | 1002
          a final continuation of nothing   | 80:61              | 1002
          a continuation of nothing         | 00:61              | 1002
          text inside a fragmented message  | 01:7b 81:7d        | 1002
          a close with half a code          | 88:03              | 1002
          a lone continuation byte          | 81:2280            | 1007
          an overlong slash                 | 81:c0af            | 1007
          an overlong of three bytes        | 81:e080af          | 1007
          a surrogate                       | 81:eda080          | 1007
          a pair of surrogates              | 81:eda0bdedbaa2    | 1007
          beyond U+10FFFF                   | 81:f4908080        | 1007
          five bytes                        | 81:f888808080      | 1007
          an impossible byte                | 81:ff              | 1007
          a character cut short             | 81:e282            | 1007
          cut short at the last fragment    | 01:e2 00:82 80:    | 1007
          wrong only when joined            | 01:f4 80:908080    | 1007
          wrong before the message ends     | 01:61 00:ff        | 1007
          wrong across a pong               | 01:e2 8a:82ac 80:61 | 1007
          a close reason that is not text   | 88:03e8eda080      | 1007
          a close reason cut short          | 88:03e8e282        | 1007
          """)
  void aBreachFailsTheSocketAndNothingAfterItCounts(String what, String frames, int code)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String frame : frames.split(" ", -1)) {
      bytes.writeBytes(
          RawSocket.frame(Integer.parseInt(frame.substring(0, 2), 16), hex(frame.substring(3))));
    }
    bytes.writeBytes(RawSocket.frame(FIN | PING, EMPTY));
    bytes.writeBytes(RawSocket.frame(FIN | TEXT, command("late")));
    try (RawSocket socket = open()) {
      socket.write(bytes.toByteArray());

      assertFails(socket, code);
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "no mask, 81027b7d, 1002",
    "a ping of 126 bytes, 89fe007e, 1002",
    "a close of 126 bytes, 88fe007e, 1002",
    "a short length in the long form, 81fe0002, 1002",
    "a length with its top bit set, 81ff8000000000000000, 1002",
    "an enormous length, 81ff7fffffffffffffff, 1009"
  })
  void aBadHeaderFailsTheSocket(String what, String header, int code) throws IOException {
    try (RawSocket socket = open()) {
      socket.write(hex(header));

      assertFails(socket, code);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1000, 1001, 1002, 1003, 1007, 1011, 3000, 3999, 4000, 4999})
  void aCloseIsEchoedAndEndsTheConnection(int code) throws IOException {
    try (RawSocket socket = open()) {
      socket.send(FIN | CLOSE, closing(code, ("\u00e9".repeat(61) + "!").getBytes(UTF_8)));

      assertFails(socket, code);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 999, 1004, 1005, 1006, 1015, 1016, 2999, 5000, 65_535})
  void aCloseCodeThatNobodyMaySendIsABreach(int code) throws IOException {
    try (RawSocket socket = open()) {
      socket.send(FIN | CLOSE, closing(code, EMPTY));

      assertFails(socket, 1002);
    }
  }

  @Test
  void aCloseWithNoCodeMayInterruptAMessageAndNothingAfterItCounts() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes(RawSocket.frame(TEXT, command("late")));
    bytes.writeBytes(RawSocket.frame(FIN | CLOSE, EMPTY));
    bytes.writeBytes(RawSocket.frame(FIN | CONTINUATION, EMPTY));
    bytes.writeBytes(RawSocket.frame(FIN | PING, EMPTY));
    try (RawSocket socket = open()) {
      socket.write(bytes.toByteArray());

      assertFails(socket, 1000);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theServersCloseIsItsLastFrameWhetherOrNotItIsAnswered(boolean answered) throws IOException {
    try (RawSocket socket = open()) {
      socket.send(FIN | BINARY, hex("ff"));
      assertThat(socket.closeCode()).isEqualTo(1003);

      socket.send(FIN | PING, EMPTY);
      socket.send(FIN | TEXT, command("late"));
      if (answered) {
        socket.send(FIN | CLOSE, closing(1003, EMPTY));
      }

      assertThat(socket.hasEnded()).isTrue();
    }
  }
}
