package dev.wardroom.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A WebSocket by hand, for what a well-behaved client would never do. It answers no ping. */
public final class RawSocket implements Closeable {
  // The parts of a frame's first byte.
  public static final int FIN = 0x80;
  public static final int CONTINUATION = 0;
  public static final int TEXT = 1;
  public static final int BINARY = 2;
  public static final int CLOSE = 8;
  public static final int PING = 9;
  public static final int PONG = 10;

  private static final byte[] MASK = {0x37, (byte) 0xFA, 0x21, 0x3D};

  /** A frame from the server. */
  public static final class Received {
    public final int opcode;
    public final byte[] payload;

    private Received(int opcode, byte[] payload) {
      this.opcode = opcode;
      this.payload = payload;
    }

    public String text() {
      return new String(payload, StandardCharsets.UTF_8);
    }
  }

  private final Socket socket = new Socket();
  private final DataInputStream in;
  private final String answer;

  /** Opens it, and reads as far as {@code synced}. */
  public RawSocket(Api node, User user) throws IOException {
    this(node, user, "Sec-WebSocket-Version: 13\r\n");
    assertThat(answer).startsWith("HTTP/1.1 101");
    nextText("synced");
  }

  /** Only asks for the upgrade, with these lines among its headers. */
  public RawSocket(Api node, User user, String headers) throws IOException {
    socket.setReceiveBufferSize(4096);
    socket.setTcpNoDelay(true);
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), node.port()));
    socket.setSoTimeout((int) TestSocket.PATIENCE.toMillis());
    write(
        ("GET /ws/v1 HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                + headers
                + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nAuthorization: Bearer "
                + user.token()
                + "\r\n\r\n")
            .getBytes(StandardCharsets.US_ASCII));
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), 4096));
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) in.readUnsignedByte());
    }
    answer = head.toString();
  }

  /** A masked frame, however long. */
  public static byte[] frame(int firstByte, byte[] payload) {
    ByteBuffer frame = ByteBuffer.allocate(14 + payload.length).put((byte) firstByte);
    if (payload.length < 126) {
      frame.put((byte) (0x80 | payload.length));
    } else if (payload.length < 65_536) {
      frame.put((byte) 0xFE).putShort((short) payload.length);
    } else {
      frame.put((byte) 0xFF).putLong(payload.length);
    }
    frame.put(MASK);
    for (int index = 0; index < payload.length; index++) {
      frame.put((byte) (payload[index] ^ MASK[index % MASK.length]));
    }
    byte[] bytes = new byte[frame.position()];
    frame.get(0, bytes);
    return bytes;
  }

  /** The status line and headers that answered the upgrade. */
  public String answer() {
    return answer;
  }

  /** Sends one text frame. */
  public void send(String text) throws IOException {
    send(FIN | TEXT, text.getBytes(StandardCharsets.UTF_8));
  }

  public void send(int firstByte, byte[] payload) throws IOException {
    write(frame(firstByte, payload));
  }

  public void write(byte[] bytes) throws IOException {
    socket.getOutputStream().write(bytes);
  }

  /** The next frame, which must be whole, unmasked and free of reserved bits. */
  public Received next() throws IOException {
    int first = in.readUnsignedByte();
    int size = in.readUnsignedByte();
    assertThat(first & 0xF0).isEqualTo(FIN);
    assertThat(size).isLessThan(0x80);
    byte[] payload =
        new byte[size < 126 ? size : size == 126 ? in.readUnsignedShort() : (int) in.readLong()];
    in.readFully(payload);
    return new Received(first & 0x0F, payload);
  }

  /** Passes over other frames, but not over a close. */
  public Received next(int opcode) throws IOException {
    for (Received frame = next(); ; frame = next()) {
      if (frame.opcode == opcode) {
        return frame;
      }
      assertThat(frame.opcode).as("a close: %s", frame.text()).isNotEqualTo(CLOSE);
    }
  }

  /** The next message of this type. */
  public String nextText(String type) throws IOException {
    for (String text = next(TEXT).text(); ; text = next(TEXT).text()) {
      if (Api.parse(text).get("type").asText().equals(type)) {
        return text;
      }
    }
  }

  public int closeCode() throws IOException {
    return Short.toUnsignedInt(ByteBuffer.wrap(next(CLOSE).payload).getShort());
  }

  /** Waits for one more byte, and says whether the stream ended in its place. */
  public boolean hasEnded() throws IOException {
    return in.read() < 0;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
