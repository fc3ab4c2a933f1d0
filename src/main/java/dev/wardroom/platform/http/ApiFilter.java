package dev.wardroom.platform.http;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Filters every API request and socket upgrade: checks its URL, rate and origin, and sets security
 * headers.
 */
@Singleton
public final class ApiFilter {
  private static final Rate REQUESTS =
      new Rate("requests", 3000, Duration.ofSeconds(30), "requests from this address");
  static final int BEFORE_SECURITY = 1000;
  private static final Set<HttpMethod> SAFE_METHODS =
      Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);
  private static final Pattern BROKEN_ESCAPE = Pattern.compile("%(?![0-9A-Fa-f]{2})");

  /** Resources ignore matrix parameters, as in {@code /api;a/v1}. */
  private static final Pattern API = Pattern.compile("/api[/;]");

  private final PublicAddress address;
  private final Proxies proxies;
  private final RateLimits limits;

  ApiFilter(PublicAddress address, Proxies proxies, RateLimits limits) {
    this.proxies = proxies;
    this.address = address;
    this.limits = limits;
  }

  void install(@Observes Filters filters) {
    filters.register(this::filter, BEFORE_SECURITY);
  }

  /**
   * Answers requests that the router rejects, such as for an invalid Host. They would otherwise be
   * logged as server errors.
   */
  void handleRouterFailures(@Observes Router router) {
    router
        .route()
        .order(Integer.MIN_VALUE)
        .failureHandler(
            context -> {
              if (context.statusCode() == 400 && !context.response().headWritten()) {
                ProblemDocuments.send(
                    new Problem(
                        ErrorCode.BAD_VALUE,
                        "unreadable-address",
                        "The request's address or Host cannot be read."),
                    context.response());
              } else {
                context.next();
              }
            });
  }

  private void filter(RoutingContext context) {
    try {
      check(context);
    } catch (Problem problem) {
      ProblemDocuments.send(problem, context.response());
      return;
    }
    context.next();
  }

  private void check(RoutingContext context) {
    HttpServerRequest request = context.request();
    if (BROKEN_ESCAPE.matcher(request.uri()).find()) {
      throw new Problem(
          ErrorCode.BAD_VALUE,
          "bad-percent-encoding",
          "The URL has a % that two hex digits do not follow.");
    }
    if (address.isSecure(request)) {
      context.response().putHeader("Strict-Transport-Security", "max-age=31536000");
    }
    boolean upgrade = context.normalizedPath().startsWith("/ws/");
    if (!upgrade && !API.matcher(context.normalizedPath()).lookingAt()) {
      return;
    }
    context
        .response()
        .putHeader("Cache-Control", "no-store")
        .putHeader("X-Content-Type-Options", "nosniff")
        .putHeader("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
        .putHeader("Referrer-Policy", "no-referrer");
    limits.of(REQUESTS, proxies.clientOf(request)).spend();
    String origin = request.getHeader("Origin");
    if (origin != null
        && (upgrade || !SAFE_METHODS.contains(request.method()))
        && !address.isOwn(origin, request)) {
      throw new Problem(
          ErrorCode.FOREIGN_ORIGIN,
          "other-site",
          "Requests from {origin:quoted} are refused. If that is this server's own address,"
              + " set WARDROOM_PUBLIC_URL to it.",
          origin);
    }
  }
}
