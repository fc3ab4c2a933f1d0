package dev.wardroom.account;

import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Problem;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpServerRequest;
import java.util.Objects;
import java.util.Optional;

/** The token that a request presents. A program sends it as a bearer, and a browser as a cookie. */
public record Credential(String token, boolean bearer) {
  static final String COOKIE = "wardroom_session";

  public static Optional<Credential> of(HttpServerRequest request) {
    String[] header =
        Objects.toString(request.getHeader("Authorization"), "").strip().split("\\s+", 2);
    // Another scheme is meant for a proxy in front, such as one that asks for an office's password.
    if (header[0].equalsIgnoreCase("Bearer")) {
      return Optional.of(new Credential(header.length == 2 ? header[1] : "", true));
    }
    Cookie cookie = request.getCookie(COOKIE);
    return cookie == null
        ? Optional.empty()
        : Optional.of(new Credential(cookie.getValue(), false));
  }

  public static Problem missing() {
    return new Problem(
        ErrorCode.UNAUTHENTICATED, "Log in first, or send \"Authorization: Bearer TOKEN\".");
  }

  public static Problem refused() {
    return new Problem(
        ErrorCode.UNAUTHENTICATED, "That token is unknown, or its session has ended.");
  }

  @Override
  public String toString() {
    return "Credential";
  }
}
