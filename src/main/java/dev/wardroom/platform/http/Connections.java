package dev.wardroom.platform.http;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.wardroom.platform.Meters;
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
  /** A browser opens six, so this is enough for a class of 80. */
  private static final int MAX_PER_ADDRESS = 500;

  private static final int SHARE_OF_HEAP = 8;

  /** For the database's connections, and files that are opened later. */
  private static final int SPARE_FILES = 100;

  private final Proxies proxies;
  private final ConnectionTable table;

  /** With those that have become WebSockets, as each takes a file descriptor. */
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
    // The limits count on one request at a time for each connection. An upgrade to HTTP/2 would
    // also make a tunnel through a proxy, in which a client writes its own forwarding headers.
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

  /** Nothing for a proxy, whose connections carry many clients' requests. */
  private Optional<String> clientAt(Channel channel) {
    return channel.remoteAddress() instanceof InetSocketAddress peer
        ? proxies.clientAt(peer.getAddress())
        : Optional.empty();
  }
}
