package dev.wardroom.platform.http;

import dev.wardroom.platform.LifecycleOrder;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.error.StartupFailure;
import io.quarkus.runtime.Startup;
import io.smallrye.common.net.CidrAddress;
import io.smallrye.common.net.Inet;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Reads forwarding headers, trusting only the configured proxies. Quarkus's own reader takes the
 * first address in {@code X-Forwarded-For}, which a client can forge.
 */
@Singleton
@Startup(LifecycleOrder.OPEN_DATABASE - 1)
public final class Proxies {
  /** One subscriber has a whole /64 of IPv6 addresses. */
  private static final int IPV6_SUBSCRIBER_BITS = 64;

  private final List<CidrAddress> trusted;

  Proxies(Settings settings) {
    this.trusted =
        settings.trustedProxies().orElse(List.of()).stream()
            .map(String::strip)
            .map(Proxies::range)
            .toList();
  }

  /** Returns the key for per-address limits: the nearest hop that is not a trusted proxy. */
  public String clientOf(HttpServerRequest request) {
    InetAddress client = peerOf(request);
    String[] hops = String.join(",", request.headers().getAll("X-Forwarded-For")).split(",", -1);
    for (int index = hops.length - 1; index >= 0 && isTrusted(client); index--) {
      // Some proxies add the client's port.
      InetAddress hop =
          Inet.parseInetAddress(hops[index].strip().replaceFirst("^([\\d.]+|\\[.+]):\\d+$", "$1"));
      if (hop == null) {
        break;
      }
      client = hop;
    }
    return keyOf(client);
  }

  /** Like {@link #clientOf} for a connection's peer, or empty if the peer is a trusted proxy. */
  public Optional<String> clientAt(InetAddress peer) {
    return isTrusted(peer) ? Optional.empty() : Optional.of(keyOf(peer));
  }

  private static String keyOf(InetAddress client) {
    return client instanceof Inet6Address
        ? CidrAddress.create(client, IPV6_SUBSCRIBER_BITS).toString()
        : client.getHostAddress();
  }

  boolean forwardedTls(HttpServerRequest request) {
    return "https".equalsIgnoreCase(request.getHeader("X-Forwarded-Proto"))
        && isTrusted(peerOf(request));
  }

  private boolean isTrusted(InetAddress address) {
    return trusted.stream().anyMatch(range -> range.matches(address));
  }

  static InetAddress peerOf(HttpServerRequest request) {
    return Objects.requireNonNullElse(
        Inet.parseInetAddress(request.remoteAddress().hostAddress()), Inet.INET4_ANY);
  }

  private static CidrAddress range(String text) {
    CidrAddress range =
        Inet.parseCidrAddress(
            text.contains("/") ? text : text + (text.contains(":") ? "/128" : "/32"));
    if (range == null) {
      throw StartupFailure.because(
          "WARDROOM_TRUSTED_PROXIES must list addresses or ranges such as 10.0.0.0/8, not " + text);
    }
    return range;
  }
}
