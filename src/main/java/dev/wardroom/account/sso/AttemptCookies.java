package dev.wardroom.account.sso;

import dev.wardroom.account.session.CookieNames;
import dev.wardroom.account.session.Cookies;
import dev.wardroom.account.session.SessionCookies;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps a {@link LoginAttempt} in cookies between the redirect and the callback. Like {@link
 * SessionCookies}, it also uses release 0.1's shared cookie name while no other server does, since
 * either request may reach a 0.1 node.
 */
@Singleton
final class AttemptCookies {
  private static final String SHARED = "wardroom_login";
  private static final Duration MAX_AGE = Duration.ofMinutes(30);

  private final Cookies cookies;
  private final CookieNames names;

  AttemptCookies(Cookies cookies, CookieNames names) {
    this.cookies = cookies;
    this.names = names;
  }

  /** The {@code Set-Cookie} values that start the attempt. */
  List<String> begin(LoginAttempt attempt, HttpServerRequest request) {
    String shared = Cookies.read(request, SHARED);
    boolean free = shared.isEmpty() || shared.equals(Cookies.read(request, own()));
    return (free ? Stream.of(SHARED, own()) : Stream.of(own()))
        .map(name -> cookies.of(name, attempt.toCookie(), MAX_AGE))
        .toList();
  }

  Optional<LoginAttempt> find(String state, HttpServerRequest request) {
    return Stream.of(own(), SHARED)
        .flatMap(name -> LoginAttempt.fromCookie(Cookies.read(request, name)).stream())
        .filter(attempt -> attempt.state().equals(state))
        .findFirst();
  }

  /** The {@code Set-Cookie} values that clear the cookies which hold the attempt. */
  List<String> end(LoginAttempt attempt, HttpServerRequest request) {
    return Stream.of(SHARED, own())
        .filter(name -> Cookies.read(request, name).equals(attempt.toCookie()))
        .map(cookies::cleared)
        .toList();
  }

  private String own() {
    return names.own(SHARED);
  }
}
