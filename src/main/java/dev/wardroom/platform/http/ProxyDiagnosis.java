package dev.wardroom.platform.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;

/**
 * Works out from the requests that arrive what is wrong with the proxy in front of this node. Only
 * a private or a trusted peer is taken for a proxy, and no text from a request is kept.
 * Thread-safe.
 */
@Singleton
public final class ProxyDiagnosis {
  private static final Logger LOG = Logger.getLogger(ProxyDiagnosis.class);

  /** A mistake that has not shown for this long counts as mended. */
  private static final Duration MEMORY = Duration.ofHours(1);

  private static final Pattern LOCAL_ORIGIN =
      Pattern.compile("(?i)\\w+://(localhost|127\\.|\\[::1]).*");

  /** {@code peer} is the proxy's address, and {@code at} is when the mistake last showed. */
  public record Finding(ProxyMistake mistake, String peer, long at) {}

  private final Cache<ProxyMistake, Finding> findings =
      Caffeine.newBuilder().expireAfterWrite(MEMORY).build();
  private final Proxies proxies;
  private final PublicAddress address;

  ProxyDiagnosis(Proxies proxies, PublicAddress address) {
    this.proxies = proxies;
    this.address = address;
  }

  public List<Finding> findings() {
    return findings.asMap().values().stream()
        .sorted(Comparator.comparing(Finding::mistake))
        .toList();
  }

  /** It comes before {@link ApiFilter}, which refuses some of these requests. */
  void install(@Observes Filters filters) {
    filters.register(
        context -> {
          examine(context.request());
          context.next();
        },
        ApiFilter.BEFORE_SECURITY + 1);
  }

  private void examine(HttpServerRequest request) {
    InetAddress peer = Proxies.peerOf(request);
    boolean trusted = proxies.clientAt(peer).isEmpty();
    if (!trusted && !MetricsFilter.isPrivate(peer)) {
      return;
    }
    for (ProxyMistake mistake : mistakesIn(request, trusted)) {
      Finding finding = new Finding(mistake, peer.getHostAddress(), System.currentTimeMillis());
      if (findings.asMap().put(mistake, finding) == null) {
        LOG.warn(mistake.message(finding.peer()));
      }
    }
  }

  private Set<ProxyMistake> mistakesIn(HttpServerRequest request, boolean trusted) {
    MultiMap headers = request.headers();
    Set<ProxyMistake> found = EnumSet.noneOf(ProxyMistake.class);
    boolean forwarded = headers.contains("X-Forwarded-For");
    Optional<String> page = ownPage(request);
    boolean tlsEnded =
        !request.isSSL() && page.filter(origin -> origin.startsWith("https:")).isPresent();
    boolean hostReplaced = page.filter(origin -> !address.isOwn(origin, request)).isPresent();
    boolean noUpgrade =
        headers.contains("Sec-WebSocket-Key")
            && !(headers.contains("Upgrade")
                && String.join(",", headers.getAll("Connection"))
                    .toLowerCase(Locale.ROOT)
                    .contains("upgrade"));
    boolean proxied = forwarded || tlsEnded || hostReplaced || noUpgrade;
    if (proxied && !trusted) {
      found.add(ProxyMistake.UNTRUSTED);
    }
    if (proxied && !forwarded) {
      found.add(ProxyMistake.NO_FORWARDED_FOR);
    }
    if (tlsEnded && !"https".equalsIgnoreCase(headers.get("X-Forwarded-Proto"))) {
      found.add(ProxyMistake.NO_FORWARDED_PROTO);
    }
    if (hostReplaced) {
      found.add(ProxyMistake.HOST_REPLACED);
    }
    if (noUpgrade) {
      found.add(ProxyMistake.NO_UPGRADE);
    }
    if (Objects.toString(headers.get("X-Forwarded-Prefix"), "").length() > 1) {
      found.add(ProxyMistake.SUB_PATH);
    }
    return found;
  }

  /** The origin of the page that sent the request, if it is one of ours as the browser sees it. */
  private Optional<String> ownPage(HttpServerRequest request) {
    String origin = request.getHeader("Origin");
    String site = request.getHeader("Sec-Fetch-Site");
    if (site != null) {
      return Optional.ofNullable(origin)
          .or(() -> Optional.ofNullable(request.getHeader("Referer")))
          .filter(url -> site.equals("same-origin"))
          .map(url -> url.replaceFirst("^(\\w+://[^/]+).*", "$1"));
    }
    // Browsers send no Sec-Fetch-Site over plain HTTP, nor with every socket. A Host that is the
    // loopback address, with an Origin that is not, is how nginx forwards by default.
    return Optional.ofNullable(origin)
        .filter(
            found ->
                address.isOwn(found, request)
                    || (LOCAL_ORIGIN.matcher("http://" + request.getHeader("Host")).matches()
                        && found.startsWith("http")
                        && !LOCAL_ORIGIN.matcher(found).matches()));
  }
}
