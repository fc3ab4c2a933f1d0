package dev.wardroom.account;

import dev.wardroom.platform.http.PublicAddress;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Writes {@code Set-Cookie} values that scripts cannot read and other sites cannot send. */
@Singleton
final class Cookies {
  static final String HEADER = "Set-Cookie";

  /** The longest that browsers keep a cookie. The session's own expiry is what counts. */
  private static final Duration SESSION_LIFE = Duration.ofDays(400);

  private final PublicAddress address;
  private final Caller caller;

  Cookies(PublicAddress address, Caller caller) {
    this.address = address;
    this.caller = caller;
  }

  String session(String token) {
    return of(Credential.COOKIE, token, SESSION_LIFE);
  }

  String noSession() {
    return of(Credential.COOKIE, "", Duration.ZERO);
  }

  String of(String name, String value, Duration life) {
    return Cookie.cookie(name, value)
        .setPath("/")
        .setMaxAge(life.toSeconds())
        .setHttpOnly(true)
        .setSameSite(CookieSameSite.LAX)
        .setSecure(address.isSecure(caller.request()))
        .encode()
        .replace("HTTPOnly", "HttpOnly");
  }
}
