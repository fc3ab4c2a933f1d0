package dev.wardroom.platform.http;

import io.vertx.core.http.HttpMethod;
import java.util.regex.Pattern;

/**
 * The kinds of request that are limited apart, so that a crowd of one kind holds up no other. Those
 * that wait for something other than the database have their own threads.
 */
enum RequestKind {
  HEALTH("health checks", 100, Quota.ANY, 0, "\\S+ /q/health(/.*)?"),
  METRICS("requests for metrics", 8, 16, 0, "\\S+ /q/metrics.*"),
  PASSWORD(
      "requests with a password",
      100,
      200,
      2,
      "(POST|PUT) /api/v1/(accounts|sessions|.*/password)"),
  DELETION("deletions", 40, 80, 1, "POST /api/v1/me/deletion|DELETE /api/v1/me/bots/[^/]+"),
  SINGLE_SIGN_ON("logins", 100, 200, 2, "\\S+ /api/v1/sso/.*"),
  ANALYSIS("analyses", 40, 80, 1, "\\S+ /api/v1/(exhibition|matches/.*/analysis)"),
  API("requests", 200, 600, 4, "\\S+ /api(/.*)?"),
  /** Pages, static files and descriptions. */
  FILE("requests for files", 400, Quota.ANY, 0, ".*");

  /** Resources match a path without its matrix parameters and its last slash. */
  private static final Pattern IGNORED = Pattern.compile(";[^/]*|/$");

  final String subject;
  final int perAddress;
  final int perNode;

  /** With a pool of 20 database connections, of which each thread uses at most one. */
  final int threads;

  private final Pattern routes;

  RequestKind(String subject, int perAddress, int perNode, int threads, String routes) {
    this.subject = subject;
    this.perAddress = perAddress;
    this.perNode = perNode;
    this.threads = threads;
    this.routes = Pattern.compile(routes, Pattern.DOTALL);
  }

  static RequestKind of(HttpMethod method, String path) {
    String route = method.name() + " " + IGNORED.matcher(path).replaceAll("");
    for (RequestKind kind : values()) {
      if (kind.routes.matcher(route).matches()) {
        return kind;
      }
    }
    return FILE;
  }
}
