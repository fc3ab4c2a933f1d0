package dev.wardroom.testing;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;

/** An HTTP connection by hand, for what a well-behaved client would never do. */
public final class RawHttp implements Closeable {
  private final Socket socket = new Socket();
  private final InputStream in;

  /** The body is empty unless the answer gives its length. */
  public record Answer(int status, Map<String, String> headers, String body) {}

  /**
   * @param from one of the loopback addresses, such as 127.0.0.2
   */
  public RawHttp(String from, int port) {
    try {
      socket.setReceiveBufferSize(16 * 1024);
      socket.setSoTimeout(90_000);
      socket.bind(new InetSocketAddress(from, 0));
      socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 30_000);
      in = new BufferedInputStream(socket.getInputStream(), 1024);
    } catch (IOException e) {
      close();
      throw new UncheckedIOException(e);
    }
  }

  /** A request's head. {@code route} is like {@code GET /}. */
  public static String head(String route, String... headers) {
    StringBuilder head = new StringBuilder(route + " HTTP/1.1\r\nHost: localhost\r\n");
    for (String header : headers) {
      head.append(header).append("\r\n");
    }
    return head + "\r\n";
  }

  public RawHttp send(String text) {
    try {
      socket.getOutputStream().write(text.getBytes(StandardCharsets.ISO_8859_1));
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public boolean hasAnswer() {
    try {
      return in.available() > 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Answer answer() {
    try {
      int status = Integer.parseInt(line().split(" ", -1)[1]);
      Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      for (String line = line(); !line.isEmpty(); line = line()) {
        String[] parts = line.split(": *", 2);
        headers.put(parts[0], parts[1]);
      }
      byte[] body = in.readNBytes(Integer.parseInt(headers.getOrDefault("Content-Length", "0")));
      return new Answer(status, headers, new String(body, StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What has not been read yet. */
  public InputStream rest() {
    return in;
  }

  private String line() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        throw new EOFException("The connection ended after: " + line);
      }
      line.append((char) next);
    }
    return line.toString().strip();
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(socket);
  }
}
