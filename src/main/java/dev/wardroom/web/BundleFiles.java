package dev.wardroom.web;

import io.quarkus.runtime.LaunchMode;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the client's scripts and styles, which are its only large files, from memory. */
@Singleton
final class BundleFiles {
  /** Runs after {@link AppPages}, which adds the headers. */
  private static final int FILTER_PRIORITY = 9;

  private static final Pattern FILE = Pattern.compile("/static/bundle/[\\w-]+\\.(js|css)(\\.map)?");

  /** Only files that exist are cached, so requests cannot make this map grow without limit. */
  private final Map<String, Future<CachedFile>> files = new ConcurrentHashMap<>();

  void install(@Observes Filters filters) {
    // In development mode the files change while the server runs, so they are not cached.
    if (LaunchMode.current() == LaunchMode.NORMAL) {
      filters.register(this::route, FILTER_PRIORITY);
    }
  }

  private void route(RoutingContext context) {
    HttpMethod method = context.request().method();
    Matcher name = FILE.matcher(context.normalizedPath());
    Future<CachedFile> file = null;
    if (name.matches() && (method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD))) {
      file =
          files.computeIfAbsent(
              name.group(),
              path -> {
                URL source = BundleFiles.class.getResource("/META-INF/resources" + path);
                return source == null
                    ? null
                    : context.vertx().executeBlocking(() -> read(source, mediaType(name)), false);
              });
    }
    if (file == null) {
      context.next();
    } else {
      file.onComplete(found -> found.send(context), context::fail);
    }
  }

  private static String mediaType(Matcher name) {
    if (name.group(2) != null) {
      return "application/json";
    }
    return Objects.equals(name.group(1), "js")
        ? "text/javascript;charset=UTF-8"
        : "text/css;charset=UTF-8";
  }

  private static CachedFile read(URL source, String mediaType) throws IOException {
    try (InputStream in = source.openStream()) {
      return CachedFile.of(mediaType, in.readAllBytes());
    }
  }
}
