package dev.wardroom.web;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Serves {@code /q/openapi} and {@code /q/asyncapi}: as YAML, or on request as JSON. */
@Singleton
final class DescriptionPages {
  private static final int FILTER_PRIORITY = 10;
  private static final String JSON = "application/json";
  private static final Map<String, ApiDescription> BY_PATH =
      Stream.of(ApiDescription.values())
          .collect(Collectors.toMap(each -> "/q/" + each.id(), Function.identity()));

  private record Formats(CachedFile yaml, CachedFile json) {}

  /** Built on the first request, since most nodes never get one. */
  private final Map<ApiDescription, Future<Formats>> cache = new ConcurrentHashMap<>();

  void install(@Observes Filters filters) {
    filters.register(this::route, FILTER_PRIORITY);
  }

  private void route(RoutingContext context) {
    ApiDescription description = BY_PATH.get(context.normalizedPath());
    HttpMethod method = context.request().method();
    if (description == null || !(method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD))) {
      context.next();
      return;
    }
    boolean json = wantsJson(context.request());
    cache
        .computeIfAbsent(description, key -> context.vertx().executeBlocking(() -> render(key)))
        .onFailure(context::fail)
        .onSuccess(
            formats -> {
              context.response().putHeader("Vary", "Accept, Accept-Encoding");
              (json ? formats.json() : formats.yaml()).send(context);
            });
  }

  private static boolean wantsJson(HttpServerRequest request) {
    String format = request.getParam("format");
    return format == null
        ? Objects.toString(request.getHeader("Accept"), "").startsWith(JSON)
        : format.equalsIgnoreCase("json");
  }

  private static Formats render(ApiDescription description) throws IOException {
    return new Formats(
        CachedFile.of("application/yaml", description.yaml().getBytes(StandardCharsets.UTF_8)),
        CachedFile.of(JSON, description.read().toString().getBytes(StandardCharsets.UTF_8)));
  }
}
