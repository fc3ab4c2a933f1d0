package dev.wardroom.account.session;

import dev.wardroom.platform.database.Sql;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reads and writes a browser's session token, which is kept in two cookies. One has {@link
 * CookieNames this server's own name}. The other, {@code wardroom_session}, is the only one that
 * release 0.1 and its clients know. All servers on a host share that one, so it is written only
 * while it is unset or holds a token of this server.
 */
@Singleton
public final class SessionCookies {
  private static final String SHARED = "wardroom_session";

  /** The longest that browsers keep a cookie. The server enforces the session's real expiry. */
  private static final Duration MAX_AGE = Duration.ofDays(400);

  /** Limits how many other servers' cookies are tried, since each costs a query. */
  private static final int MAX_OTHER_NAMES = 4;

  private final Cookies cookies;
  private final Sql sql;
  private final CookieNames names;

  SessionCookies(Cookies cookies, CookieNames names, Sql sql) {
    this.cookies = cookies;
    this.sql = sql;
    this.names = names;
  }

  /**
   * Returns the tokens to try, in order. The shared cookie is first, because a 0.1 node updates
   * only that one. Cookies with other suffixes are tried if ours is missing, because restoring a
   * backup changes the suffix.
   */
  List<String> tokens(HttpServerRequest request) {
    return Stream.concat(
            Stream.of(Cookies.read(request, SHARED), Cookies.read(request, own())),
            request.getCookie(own()) == null ? underOtherNames(request) : Stream.empty())
        .filter(token -> !token.isEmpty())
        .distinct()
        .toList();
  }

  /** The hashes under which the sessions of the request's cookies would be stored. */
  public List<String> tokenHashes(HttpServerRequest request) {
    return tokens(request).stream().map(SessionRow::hash).toList();
  }

  /**
   * Returns a function from a new token to its {@code Set-Cookie} values. Call this before logging
   * in, since a login may replace the token that shows which server owns the shared cookie.
   */
  public Function<String, List<String>> forLogin(HttpServerRequest request) {
    List<String> written = mayWriteShared(request) ? List.of(SHARED, own()) : List.of(own());
    return token -> written.stream().map(name -> cookies.of(name, token, MAX_AGE)).toList();
  }

  /** The {@code Set-Cookie} values of a logout. Call it before the session ends. */
  List<String> forLogout(HttpServerRequest request) {
    List<String> headers = new ArrayList<>();
    if (mayWriteShared(request)) {
      headers.add(cookies.cleared(SHARED));
    }
    // An empty cookie is left in place, so that a cookie from before a restore does not log the
    // user in again.
    headers.add(
        underOtherNames(request).findAny().isPresent()
            ? cookies.of(own(), "", MAX_AGE)
            : cookies.cleared(own()));
    return headers;
  }

  /** The {@code Set-Cookie} values that copy a login to whichever cookie lacks it. */
  List<String> missingFor(Session session, HttpServerRequest request) {
    List<String> headers = new ArrayList<>();
    if (Cookies.read(request, SHARED).isEmpty()) {
      headers.add(cookies.of(SHARED, session.token(), MAX_AGE));
    }
    if (!Cookies.read(request, own()).equals(session.token())) {
      headers.add(cookies.of(own(), session.token(), MAX_AGE));
    }
    return headers;
  }

  private boolean mayWriteShared(HttpServerRequest request) {
    String token = Cookies.read(request, SHARED);
    return token.isEmpty() || token.equals(Cookies.read(request, own())) || isOurs(token);
  }

  /**
   * Whether this server issued the token, even if its session has expired or its player is banned.
   */
  private boolean isOurs(String token) {
    return !sql.strings("select id from session where token_hash = ?", SessionRow.hash(token))
        .isEmpty();
  }

  private Stream<String> underOtherNames(HttpServerRequest request) {
    return request.cookies().stream()
        .filter(
            cookie -> cookie.getName().startsWith(SHARED + "_") && !cookie.getName().equals(own()))
        .map(Cookie::getValue)
        .filter(token -> token.matches("[\\w-]+"))
        .limit(MAX_OTHER_NAMES);
  }

  private String own() {
    return names.own(SHARED);
  }
}
