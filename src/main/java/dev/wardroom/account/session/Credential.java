package dev.wardroom.account.session;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import io.vertx.core.http.HttpServerRequest;
import java.util.Objects;
import java.util.Optional;

/** Reads a request's bearer token, and builds the errors for a missing or invalid token. */
public final class Credential {
  private Credential() {}

  static Optional<String> bearer(HttpServerRequest request) {
    String[] header =
        Objects.toString(request.getHeader("Authorization"), "").strip().split("\\s+", 2);
    // Other schemes are ignored, because they may be meant for a proxy that uses Basic
    // authentication.
    return header[0].equalsIgnoreCase("Bearer")
        ? Optional.of(header.length == 2 ? header[1] : "")
        : Optional.empty();
  }

  public static Problem missing() {
    return new Problem(
        ErrorCode.UNAUTHENTICATED,
        "no-token",
        "Log in first, or send \"Authorization: Bearer TOKEN\".");
  }

  public static Problem refused() {
    return new Problem(
        ErrorCode.UNAUTHENTICATED,
        "unknown-token",
        "That token is unknown, or its session has ended.");
  }
}
