package dev.wardroom.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/** Slow HTTP clients on loopback addresses, all driven by the calling thread. */
final class SlowCrowd implements AutoCloseable {
  private static final int TICKS_PER_SECOND = 10;
  private static final int ARRIVALS_PER_TICK = 100;
  private static final int STATUS_LINE = "HTTP/1.1 200".length();

  private final int port;
  private final long end;
  private final List<Client> clients = new ArrayList<>();
  private final ByteBuffer sink = ByteBuffer.allocateDirect(64 * 1024);
  private final Samples refusals = new Samples();

  /**
   * @param end when to stop, by {@link System#nanoTime}
   */
  SlowCrowd(int port, long end) {
    this.port = port;
    this.end = end;
  }

  /**
   * Adds clients that send {@code request} at once, and then {@code trickle} each second.
   *
   * @param bytesPerSecond how fast each reads. With none, it reads only its first status
   */
  void add(int count, String address, String request, String trickle, int bytesPerSecond) {
    for (int index = 0; index < count; index++) {
      clients.add(new Client(address, request, trickle, bytesPerSecond));
    }
  }

  int size() {
    return clients.size();
  }

  /** They arrive at a thousand a second. */
  void runUntilTheEnd() {
    long pause = 1_000_000_000 / TICKS_PER_SECOND;
    for (int tick = 1; System.nanoTime() < end; tick++) {
      long next = System.nanoTime() + pause;
      int arrived = Math.min(clients.size(), tick * ARRIVALS_PER_TICK);
      for (int index = 0; index < arrived; index++) {
        clients.get(index).act((tick + index) % TICKS_PER_SECOND == 0);
      }
      LockSupport.parkNanos(next - System.nanoTime());
    }
  }

  /** How many got which status first, and how soon the refusals were seen. */
  String outcomes() {
    Map<String, Long> counts =
        clients.stream()
            .collect(
                Collectors.groupingBy(
                    client -> client.outcome, TreeMap::new, Collectors.counting()));
    long read = clients.stream().mapToLong(client -> client.bytesRead).sum();
    boolean refused = counts.containsKey("429") || counts.containsKey("503");
    return counts
        + ", "
        + read / 1_000_000
        + " MB read"
        + (refused ? "; 429 or 503 after ms: " + refusals : "");
  }

  @Override
  public void close() {
    clients.forEach(client -> IOUtils.closeQuietly(client.channel));
  }

  private final class Client {
    private final String address;
    private final String request;
    private final String trickle;
    private final int bytesPerSecond;
    private final ByteBuffer status = ByteBuffer.allocate(STATUS_LINE);
    private SocketChannel channel;
    private long began;
    private long bytesRead;
    private String outcome = "no answer";

    Client(String address, String request, String trickle, int bytesPerSecond) {
      this.address = address;
      this.request = request;
      this.trickle = trickle;
      this.bytesPerSecond = bytesPerSecond;
    }

    void act(boolean wholeSecond) {
      try {
        if (channel == null) {
          connect();
        }
        if (channel.isConnectionPending() && channel.finishConnect()) {
          send(request);
        } else if (channel.isConnected()) {
          if (wholeSecond || !request.isEmpty()) {
            read();
          }
          if (wholeSecond && !trickle.isEmpty()) {
            send(trickle);
          }
        }
      } catch (IOException dropped) {
        outcome = status.hasRemaining() ? "dropped" : outcome;
        IOUtils.closeQuietly(channel);
      }
    }

    private void connect() throws IOException {
      began = System.nanoTime();
      channel = SocketChannel.open();
      channel.setOption(StandardSocketOptions.SO_RCVBUF, Math.max(4096, bytesPerSecond / 4));
      channel.bind(new InetSocketAddress(address, 0)).configureBlocking(false);
      if (channel.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))) {
        send(request);
      }
    }

    private void send(String text) throws IOException {
      channel.write(StandardCharsets.US_ASCII.encode(text));
    }

    private void read() throws IOException {
      if (status.hasRemaining()) {
        if (channel.read(status) < 0) {
          throw new IOException("closed without an answer");
        }
        if (!status.hasRemaining()) {
          outcome = new String(status.array(), STATUS_LINE - 3, 3, StandardCharsets.US_ASCII);
          if (outcome.matches("429|503")) {
            refusals.addMillisSince(began);
          }
        }
      } else if (bytesPerSecond > 0) {
        bytesRead +=
            Math.max(0, channel.read(sink.clear().limit(bytesPerSecond / TICKS_PER_SECOND)));
      }
    }
  }
}
