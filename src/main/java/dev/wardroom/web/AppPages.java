package dev.wardroom.web;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.regex.Pattern;

/**
 * Serves {@code index.html} at every path of the single-page client, so that links and reloads
 * work. Also sets the security and cache headers of the client's files.
 */
@ApplicationScoped
class AppPages {
  private static final int FILTER_PRIORITY = 10;
  private static final String INDEX_HTML = "/index.html";
  private static final String UNKNOWN_PAGE = "wardroom.unknownPage";
  private static final String HASHED_ASSETS = "/static/bundle/";
  private static final Pattern SERVER_PATHS = Pattern.compile("/(api|ws|q|web-bundler)(/.*)?");
  private static final Pattern STATIC_FILES = Pattern.compile("/(static|icons)/.*|/[^/]+\\.\\w+");

  private static final String CONTENT_SECURITY_POLICY =
      "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self';"
          + " frame-ancestors 'none'";

  private final PageTable pages = PageTable.load();

  void install(@Observes Filters filters) {
    filters.register(this::route, FILTER_PRIORITY);
  }

  private void route(RoutingContext context) {
    String path = context.normalizedPath();
    HttpMethod method = context.request().method();
    boolean isRead = method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD);
    if (!isRead || SERVER_PATHS.matcher(path).matches()) {
      context.next();
    } else if (STATIC_FILES.matcher(path).matches()) {
      context.addHeadersEndHandler(ignored -> completeResponse(context, path));
      context.next();
    } else {
      // An unknown path gets the client too, which shows its "not found" page, with status 404.
      context.put(UNKNOWN_PAGE, !pages.contains(path));
      context.reroute(INDEX_HTML);
    }
  }

  private static void completeResponse(RoutingContext context, String path) {
    HttpServerResponse response = context.response();
    if (context.get(UNKNOWN_PAGE, false)) {
      response.setStatusCode(404);
    }
    boolean immutable = path.startsWith(HASHED_ASSETS) && response.getStatusCode() < 400;
    MultiMap headers = response.headers();
    headers.set("Cache-Control", immutable ? "public, max-age=31536000, immutable" : "no-cache");
    // A newer release's files may have older dates, so browsers must not revalidate by date.
    headers.remove("Last-Modified");
    headers.set("Vary", "Accept-Encoding");
    headers.set("Content-Security-Policy", CONTENT_SECURITY_POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    // Anyone who knows a private game's URL can open it, so it must not leak to other sites.
    headers.set("Referrer-Policy", "same-origin");
  }
}
