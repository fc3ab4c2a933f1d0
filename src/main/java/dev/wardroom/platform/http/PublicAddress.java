package dev.wardroom.platform.http;

import dev.wardroom.platform.LifecycleOrder;
import dev.wardroom.platform.LocalNetwork;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.error.StartupFailure;
import io.quarkus.runtime.Startup;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * The address that people use for this server: {@code WARDROOM_PUBLIC_URL}, or else the request's
 * own.
 */
@Singleton
@Startup(LifecycleOrder.OPEN_DATABASE - 1)
public final class PublicAddress {
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(?:localhost|127(?:\\.\\d+){3}|\\[?::1]?)(:\\d+)?");
  private static final Pattern ORIGIN = Pattern.compile("(https?)://([^\\s/?#@]+)/?");

  private final @Nullable String configured;
  private final boolean loopbackOnly;
  private final Proxies proxies;

  PublicAddress(
      Settings settings,
      Proxies proxies,
      @ConfigProperty(name = "quarkus.http.host") String listensOn) {
    this.proxies = proxies;
    this.loopbackOnly = LOOPBACK.matcher(listensOn).matches();
    this.configured =
        settings
            .publicUrl()
            .map(
                url ->
                    canonical(url)
                        .orElseThrow(
                            () ->
                                StartupFailure.because(
                                    "WARDROOM_PUBLIC_URL must look like https://play.example.org, with no path, not "
                                        + url)))
            .orElse(null);
  }

  /** The scheme and host as a browser writes them: in lower case, and without a default port. */
  private static Optional<String> canonical(String url) {
    Matcher parts = ORIGIN.matcher(url.strip().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      return Optional.empty();
    }
    String defaultPort = parts.group(1).equals("https") ? ":443$" : ":80$";
    return Optional.of(parts.group(1) + "://" + parts.group(2).replaceFirst(defaultPort, ""));
  }

  /** The value of {@code WARDROOM_PUBLIC_URL}, without a slash at its end. */
  public Optional<String> configured() {
    return Optional.ofNullable(configured);
  }

  /** Whether a page of this origin is one of ours. */
  boolean isOwn(String origin, HttpServerRequest request) {
    String host = host(request);
    // Both schemes are accepted, because a proxy that terminates TLS forwards plain HTTP.
    return canonical(origin)
        .filter(
            found ->
                found.equals(configured)
                    || canonical("https://" + host).filter(found::equals).isPresent()
                    || (!isSecure(request)
                        && canonical("http://" + host).filter(found::equals).isPresent()))
        .isPresent();
  }

  public boolean isSecure(HttpServerRequest request) {
    return request.isSSL()
        || proxies.forwardedTls(request)
        || (configured != null
            && canonical("https://" + host(request)).filter(configured::equals).isPresent())
        || (configured != null
            && configured.startsWith("https:")
            && configured.equals(request.getHeader("Origin")));
  }

  /** Returns the absolute URL of one of our paths, for the browser that sent this request. */
  public URI own(HttpServerRequest request, String path) {
    return URI.create(base(request) + path);
  }

  /** The scheme and the host under which this request's sender reaches us. */
  public String base(HttpServerRequest request) {
    return Objects.requireNonNullElse(configured, requested(request));
  }

  private String requested(HttpServerRequest request) {
    return (isSecure(request) ? "https://" : "http://") + host(request);
  }

  /**
   * Returns the base URL for links to share. It replaces {@code localhost}, which others cannot
   * reach.
   */
  public String forLinks(HttpServerRequest request) {
    if (configured != null) {
      return configured;
    }
    String origin = request.getHeader("Origin");
    String own = origin != null && isOwn(origin, request) ? origin : requested(request);
    Matcher local = LOOPBACK.matcher(host(request));
    if (local.matches() && !loopbackOnly) {
      String port = Objects.toString(local.group(1), "");
      return LocalNetwork.address()
          .map(address -> request.scheme() + "://" + address + port)
          .orElse(own);
    }
    return own;
  }

  private static String host(HttpServerRequest request) {
    var authority = request.authority();
    return authority == null
        ? "localhost"
        : authority.host() + (authority.port() < 0 ? "" : ":" + authority.port());
  }
}
