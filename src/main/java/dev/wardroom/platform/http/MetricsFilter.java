package dev.wardroom.platform.http;

import dev.wardroom.platform.Settings;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.smallrye.common.net.CidrAddress;
import io.smallrye.common.net.Inet;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Restricts the metrics to scrapers with the configured token, or to private addresses if no token
 * is set. A proxy that adds no forwarding header passes the address check, so a server for members
 * only always needs the token.
 */
@Singleton
final class MetricsFilter {
  private static final List<String> FORWARDING =
      List.of("Forwarded", "X-Forwarded-For", "X-Real-IP");

  /** Private IPv6 addresses, and the IPv4 range that some clusters give their pods. */
  private static final List<CidrAddress> ALSO_PRIVATE =
      Stream.of("fc00::/7", "100.64.0.0/10").map(Inet::parseCidrAddress).toList();

  private final Optional<String> token;
  private final boolean membersOnly;

  MetricsFilter(Settings settings) {
    this.membersOnly = settings.membersOnly();
    this.token = settings.metricsToken().map(String::strip);
  }

  void install(@Observes Filters filters) {
    filters.register(this::filter, ApiFilter.BEFORE_SECURITY - 1);
  }

  private void filter(RoutingContext context) {
    HttpServerRequest request = context.request();
    if (!context.normalizedPath().startsWith("/q/metrics")
        || token
            .map(secret -> hasBearerToken(request, secret))
            .orElseGet(() -> !membersOnly && isFromInside(request))) {
      context.next();
    } else {
      ProblemDocuments.send(
          token.isPresent()
              ? new Problem(
                  ErrorCode.UNAUTHENTICATED,
                  "metrics-token",
                  "The metrics need their bearer token.")
              : new Problem(
                  ErrorCode.NOT_FOUND, "no-such-address", "There is nothing at this address."),
          context.response());
    }
  }

  private static boolean hasBearerToken(HttpServerRequest request, String secret) {
    String[] given = Objects.toString(request.getHeader("Authorization"), "").split(" +", 2);
    return given.length == 2
        && given[0].equalsIgnoreCase("Bearer")
        && MessageDigest.isEqual(
            given[1].getBytes(StandardCharsets.UTF_8), secret.getBytes(StandardCharsets.UTF_8));
  }

  private static boolean isFromInside(HttpServerRequest request) {
    return FORWARDING.stream().noneMatch(request.headers()::contains)
        && isPrivate(Proxies.peerOf(request));
  }

  static boolean isPrivate(InetAddress peer) {
    return peer.isLoopbackAddress()
        || peer.isSiteLocalAddress()
        || ALSO_PRIVATE.stream().anyMatch(range -> range.matches(peer));
  }
}
