package dev.wardroom.platform.http.admission;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.wardroom.platform.Meters;
import dev.wardroom.platform.http.Proxies;
import dev.wardroom.platform.limits.RateLimits;
import io.netty.channel.Channel;
import io.quarkus.vertx.http.HttpServerOptionsCustomizer;
import io.vertx.core.http.HttpServerOptions;
import jakarta.inject.Singleton;
import java.lang.management.ManagementFactory;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Puts each new connection under a {@link ConnectionGuard}, and sizes the table that they share.
 */
@Singleton
final class Connections implements HttpServerOptionsCustomizer {
  /** A browser opens six connections, so this allows about 80 people behind one address. */
  private static final int MAX_PER_ADDRESS = 500;

  private static final int SHARE_OF_HEAP = 8;

  /** File descriptors reserved for database connections and for files that are opened later. */
  private static final int SPARE_FILES = 100;

  private final Proxies proxies;
  private final ConnectionTable table;

  /** Includes connections that have become WebSockets, as each uses a file descriptor. */
  private final AtomicInteger open = new AtomicInteger();

  Connections(Proxies proxies, RateLimits limits) {
    this.proxies = proxies;
    long files =
        ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
            ? unix.getMaxFileDescriptorCount() - unix.getOpenFileDescriptorCount() - SPARE_FILES
            : Long.MAX_VALUE;
    this.table =
        new ConnectionTable(
            limits.scaled(MAX_PER_ADDRESS),
            Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP,
            () -> open.get() > files);
    Meters.gauge("http.connections", "Open connections that are not WebSockets", table::size);
  }

  @Override
  public void customizeHttpServer(HttpServerOptions options) {
    // HTTP/2 is off, because the limits assume one request at a time per connection. An h2c upgrade
    // would also tunnel through a proxy, letting a client forge forwarding headers.
    options.setHttp2ClearTextEnabled(false).setUseAlpn(false);
    AcceptHook.listen(this::accepted);
  }

  @Override
  public void customizeHttpsServer(HttpServerOptions options) {
    customizeHttpServer(options);
  }

  @Override
  public void customizeDomainSocketServer(HttpServerOptions options) {
    customizeHttpServer(options);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Adding a listener returns the same future.
  private void accepted(Channel channel) {
    open.incrementAndGet();
    channel.closeFuture().addListener(closed -> open.decrementAndGet());
    new ConnectionGuard(channel, table, clientAt(channel)).start();
  }

  /** Returns empty for a proxy, whose connections carry many clients' requests. */
  private Optional<String> clientAt(Channel channel) {
    return channel.remoteAddress() instanceof InetSocketAddress peer
        ? proxies.clientAt(peer.getAddress())
        : Optional.empty();
  }
}
