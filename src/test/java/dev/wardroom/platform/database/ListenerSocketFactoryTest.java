package dev.wardroom.platform.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.postgresql.core.PGStream;
import org.postgresql.util.HostSpec;

/** Runs the driver's own poll, so that an upgrade which changes it fails here. */
class ListenerSocketFactoryTest {
  private final AtomicInteger cutShort = new AtomicInteger();

  private final class Counting extends ListenerSocketFactory {
    @Override
    public Socket createSocket() {
      return new ListenerSocket() {
        @Override
        SocketTimeoutException nothingPending() {
          cutShort.incrementAndGet();
          return super.nothingPending();
        }
      };
    }
  }

  @Test
  void theDriversPollIsCutShortAndAnOrdinaryReadIsNot() throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket server = new ServerSocket(0, 1, loopback);
        PGStream driver =
            new PGStream(
                new Counting(),
                new HostSpec(loopback.getHostAddress(), server.getLocalPort()),
                10_000,
                8192);
        Socket accepted = server.accept()) {
      assertThat(driver.hasMessagePending()).isFalse();
      assertThat(cutShort)
          .as("polls with a 1 ms read timeout, without which ListenerSocketFactory does nothing")
          .hasValue(1);

      accepted.getOutputStream().write('A');

      assertThat(driver.receiveChar()).isEqualTo('A');
      assertThat(cutShort).hasValue(1);
    }
  }
}
