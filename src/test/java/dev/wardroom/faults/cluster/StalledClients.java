package dev.wardroom.faults.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** HTTP clients of one node that stop half-way through a body, or hardly read their downloads. */
public final class StalledClients implements AutoCloseable {
  /** More than the 200 threads that Quarkus has for requests. */
  private static final int SENDERS = 220;

  private static final int READERS = 20;

  /** A run's histories are short, so each reader asks again until the kernel's buffers are full. */
  private static final int DOWNLOADS_EACH = 100;

  private static final int SIP_BYTES = 1024;
  private static final String HALF_A_LOGIN =
      """
      POST /api/v1/sessions HTTP/1.1\r
      Host: 127.0.0.1\r
      Content-Type: application/json\r
      Content-Length: 60\r
      \r
      {"name":"somebody","password":""";

  private final List<SocketChannel> senders = new ArrayList<>();
  private final List<SocketChannel> readers = new ArrayList<>();
  private final Node node;

  public StalledClients(Node node) {
    this.node = node;
  }

  /** The readers ask for this player's matches. Returns the number of clients. */
  public int stall(String player) throws IOException {
    String download =
        "GET /api/v1/players/" + player + "/matches.jsonl HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n";
    for (int count = 0; count < READERS; count++) {
      open(readers, download.repeat(DOWNLOADS_EACH));
    }
    for (int count = 0; count < SENDERS; count++) {
      open(senders, HALF_A_LOGIN);
    }
    return READERS + SENDERS;
  }

  /** Each reader takes a little more of its download. */
  public void sip() {
    readers.forEach(StalledClients::hasNews);
  }

  /** How many senders the node has neither answered nor disconnected. */
  public int sendersKeptWaiting() {
    for (SocketChannel sender : List.copyOf(senders)) {
      if (hasNews(sender)) {
        IOUtils.closeQuietly(sender);
        senders.remove(sender);
      }
    }
    return senders.size();
  }

  @Override
  public void close() {
    senders.forEach(IOUtils::closeQuietly);
    readers.forEach(IOUtils::closeQuietly);
  }

  private void open(List<SocketChannel> group, String request) throws IOException {
    SocketChannel channel = SocketChannel.open();
    group.add(channel);
    channel.setOption(StandardSocketOptions.SO_RCVBUF, SIP_BYTES);
    channel.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), node.port()));
    channel.configureBlocking(false);
    try {
      channel.write(StandardCharsets.US_ASCII.encode(request));
    } catch (IOException turnedAway) {
      // A node may close a connection that it has no room for. The next read shows that.
    }
  }

  private static boolean hasNews(SocketChannel channel) {
    try {
      return channel.read(ByteBuffer.allocate(SIP_BYTES)) != 0;
    } catch (IOException reset) {
      return true;
    }
  }
}
