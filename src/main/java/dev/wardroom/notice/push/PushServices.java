package dev.wardroom.notice.push;

import dev.wardroom.platform.LifecycleOrder;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.error.StartupFailure;
import dev.wardroom.rules.Refusal;
import io.quarkus.runtime.Startup;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The push services that this server sends to. A browser names its own endpoint, so without this
 * list a player could make the server send requests to any address that it can reach.
 */
@Singleton
@Startup(LifecycleOrder.OPEN_DATABASE - 1)
final class PushServices {
  /**
   * Those of Chrome and its relatives, of Chromium, of Firefox, of Edge on Windows, and of Safari.
   */
  private static final List<String> KNOWN =
      List.of(
          "https://fcm.googleapis.com",
          "https://jmt17.google.com",
          "https://*.push.services.mozilla.com",
          "https://*.notify.windows.com",
          "https://*.push.apple.com");

  private static final Pattern ORIGIN =
      Pattern.compile("(https?)://(\\*\\.)?([a-z0-9-]+(?:\\.[a-z0-9-]+)*)(?::(\\d{1,5}))?/?");

  private record Service(String scheme, boolean subdomains, String host, int port) {
    boolean serves(URI endpoint) {
      String name = endpoint.getHost().toLowerCase(Locale.ROOT);
      return scheme.equals(endpoint.getScheme())
          && port == portOf(scheme, endpoint.getPort())
          && (subdomains ? name.endsWith("." + host) : name.equals(host));
    }
  }

  private final List<Service> services;

  @Inject
  PushServices(Settings settings) {
    this(settings.pushServices().orElse(List.of()));
  }

  PushServices(List<String> added) {
    this.services = Stream.concat(KNOWN.stream(), added.stream()).map(PushServices::parse).toList();
  }

  /** Returns the endpoint as a URI, if it belongs to one of the services. */
  Optional<URI> admit(String endpoint) {
    try {
      return Optional.of(new URI(endpoint))
          .filter(uri -> uri.getHost() != null && uri.getRawUserInfo() == null)
          .filter(uri -> services.stream().anyMatch(service -> service.serves(uri)));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  private static Service parse(String origin) {
    Matcher parts = ORIGIN.matcher(origin.strip().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw StartupFailure.because(
          "WARDROOM_PUSH_SERVICES must list addresses like https://push.example.org or"
              + " https://*.example.org, with commas between them and no path, not "
              + Refusal.quote(origin)
              + ".");
    }
    int port = parts.group(4) == null ? -1 : Integer.parseInt(parts.group(4));
    return new Service(
        parts.group(1), parts.group(2) != null, parts.group(3), portOf(parts.group(1), port));
  }

  private static int portOf(String scheme, int stated) {
    return stated >= 0 ? stated : scheme.equals("https") ? 443 : 80;
  }
}
