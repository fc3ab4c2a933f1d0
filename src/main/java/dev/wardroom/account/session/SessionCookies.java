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
 * Reads and writes a browser's login, which is kept in two cookies. One has {@link CookieNames this
 * server's own name}. The other, {@code wardroom_session}, is the only one that release 0.1 and its
 * programs know. All servers on a host share that one, so it is written only while it is free or
 * holds a token of this server.
 */
@Singleton
public final class SessionCookies {
  private static final String SHARED = "wardroom_session";

  /** The longest that browsers keep a cookie. The session's own expiry is what counts. */
  private static final Duration LIFE = Duration.ofDays(400);

  /** Each costs a query. */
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
   * The tokens that may be this server's, in the order in which to try them. The shared cookie is
   * first, as a node of 0.1 changes only that. Other servers' cookies count while there is none of
   * our own, because a database that was restored from a backup has a new suffix.
   */
  List<String> tokens(HttpServerRequest request) {
    return Stream.concat(
            Stream.of(Cookies.read(request, SHARED), Cookies.read(request, own())),
            request.getCookie(own()) == null ? underOtherNames(request) : Stream.empty())
        .filter(token -> !token.isEmpty())
        .distinct()
        .toList();
  }

  /**
   * Returns what makes the {@code Set-Cookie} values for a new token. Call it before logging in,
   * which may replace the token that shows whose the shared cookie is.
   */
  public Function<String, List<String>> forLogin(HttpServerRequest request) {
    List<String> written = mayWriteShared(request) ? List.of(SHARED, own()) : List.of(own());
    return token -> written.stream().map(name -> cookies.of(name, token, LIFE)).toList();
  }

  /** The {@code Set-Cookie} values of a logout. Call it before the session ends. */
  List<String> forLogout(HttpServerRequest request) {
    List<String> headers = new ArrayList<>();
    if (mayWriteShared(request)) {
      headers.add(cookies.cleared(SHARED));
    }
    // An empty cookie keeps a login from before a restore from coming back.
    headers.add(
        underOtherNames(request).findAny().isPresent()
            ? cookies.of(own(), "", LIFE)
            : cookies.cleared(own()));
    return headers;
  }

  /** The {@code Set-Cookie} values that copy a login to whichever cookie lacks it. */
  List<String> missingFor(Session session, HttpServerRequest request) {
    List<String> headers = new ArrayList<>();
    if (Cookies.read(request, SHARED).isEmpty()) {
      headers.add(cookies.of(SHARED, session.token(), LIFE));
    }
    if (!Cookies.read(request, own()).equals(session.token())) {
      headers.add(cookies.of(own(), session.token(), LIFE));
    }
    return headers;
  }

  private boolean mayWriteShared(HttpServerRequest request) {
    String token = Cookies.read(request, SHARED);
    return token.isEmpty() || token.equals(Cookies.read(request, own())) || isOurs(token);
  }

  /** Even if its player is banned, or its session has lapsed. */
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
