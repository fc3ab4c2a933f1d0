package dev.wardroom.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** A WebSocket by hand, for what a well-behaved client would never do. It answers no ping. */
public final class RawSocket implements Closeable {
  private final Socket socket = new Socket();
  private final Scanner in;

  public RawSocket(Api node, User user) throws IOException {
    socket.setReceiveBufferSize(4096);
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), node.port()));
    socket.setSoTimeout((int) TestSocket.PATIENCE.toMillis());
    socket
        .getOutputStream()
        .write(
            ("GET /ws/v1 HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                    + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nAuthorization: Bearer "
                    + user.token()
                    + "\r\n\r\n")
                .getBytes(StandardCharsets.US_ASCII));
    in = new Scanner(socket.getInputStream(), StandardCharsets.ISO_8859_1);
    assertThat(sees("synced")).isTrue();
  }

  /** Sends one text frame, however long. */
  public void send(String text) throws IOException {
    byte[] payload = text.getBytes(StandardCharsets.UTF_8);
    ByteBuffer frame = ByteBuffer.allocate(14 + payload.length).put((byte) 0x81);
    if (payload.length < 126) {
      frame.put((byte) (0x80 | payload.length));
    } else if (payload.length < 65_536) {
      frame.put((byte) 0xFE).putShort((short) payload.length);
    } else {
      frame.put((byte) 0xFF).putLong(payload.length);
    }
    frame.putInt(0).put(payload); // A mask of zero leaves the text as it is.
    socket.getOutputStream().write(frame.array(), 0, frame.position());
  }

  /** Reads until the bytes match, or the connection ends. */
  public boolean sees(String pattern) {
    return in.findWithinHorizon(pattern, 0) != null;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
