package dev.wardroom.web;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.regex.Pattern;

/** Answers each address of the client with its page, so that links and reloads work. */
@ApplicationScoped
class AppPages {
  private static final int FILTER_PRIORITY = 10;
  private static final String PAGE = "/index.html";
  private static final String UNKNOWN_PAGE = "wardroom.unknownPage";
  private static final String HASHED_ASSETS = "/static/bundle/";
  private static final Pattern SERVERS_OWN = Pattern.compile("/(api|ws|q|web-bundler)(/.*)?");
  private static final Pattern FILES = Pattern.compile("/(static|icons)/.*|/[^/]+\\.\\w+");

  /** The first segments of the routes in {@code shell/routes.tsx}. */
  private static final Pattern SCREENS =
      Pattern.compile(
          "/|/(login|register|account|moderation|lobby|queue|leaderboard|bots|rules)/?"
              + "|/(new|challenge|join|game|match|player)/[^/]+/?");

  private static final String CONTENT_SECURITY_POLICY =
      "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self';"
          + " frame-ancestors 'none'";

  void install(@Observes Filters filters) {
    filters.register(AppPages::route, FILTER_PRIORITY);
  }

  private static void route(RoutingContext context) {
    String path = context.normalizedPath();
    HttpMethod method = context.request().method();
    boolean reads = method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD);
    if (!reads || SERVERS_OWN.matcher(path).matches()) {
      context.next();
    } else if (FILES.matcher(path).matches()) {
      context.addHeadersEndHandler(ignored -> finish(context, path));
      context.next();
    } else {
      // The client draws the "not found" screen too, but under the right status.
      context.put(UNKNOWN_PAGE, !SCREENS.matcher(path).matches());
      context.reroute(PAGE);
    }
  }

  private static void finish(RoutingContext context, String path) {
    HttpServerResponse response = context.response();
    if (context.get(UNKNOWN_PAGE, false)) {
      response.setStatusCode(404);
    }
    boolean forGood = path.startsWith(HASHED_ASSETS) && response.getStatusCode() < 400;
    MultiMap headers = response.headers();
    headers.set("Cache-Control", forGood ? "public, max-age=31536000, immutable" : "no-cache");
    // The files' dates come from the build, and need not rise from one release to the next.
    headers.remove("Last-Modified");
    headers.set("Vary", "Accept-Encoding");
    headers.set("Content-Security-Policy", CONTENT_SECURITY_POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    // A private game's address is its key.
    headers.set("Referrer-Policy", "same-origin");
  }
}
