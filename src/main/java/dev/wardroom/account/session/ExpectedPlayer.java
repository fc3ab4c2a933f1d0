package dev.wardroom.account.session;

import dev.wardroom.account.AccountError;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import io.vertx.core.http.HttpServerRequest;
import java.util.Optional;

/**
 * The player for whom a request says that it acts. A browser's tabs share one cookie, so without
 * this a tab that has missed a login would act for somebody whom it does not show.
 */
final class ExpectedPlayer {
  private static final String HEADER = "Wardroom-Player";

  /** For a socket or a download, to which a browser cannot add a header. */
  private static final String PARAMETER = "as";

  private static final String NOBODY = "none";

  private ExpectedPlayer() {}

  static Optional<String> of(HttpServerRequest request) {
    return Optional.ofNullable(request.getHeader(HEADER))
        .or(() -> Optional.ofNullable(request.getParam(PARAMETER)));
  }

  /** Throws a {@link Problem} if the request names a player, or nobody, and is wrong. */
  static void check(HttpServerRequest request, Optional<String> actualId) {
    String actual = actualId.orElse(NOBODY);
    String expected = of(request).orElse(actual);
    if (expected.equals(actual)) {
      return;
    }
    if (!expected.equals(NOBODY) && !Ids.wellFormed(expected)) {
      throw new Problem(
          ErrorCode.BAD_VALUE,
          "expected-player",
          "\"{field}\" must be a player's id, or \"none\".",
          request.headers().contains(HEADER) ? HEADER : PARAMETER);
    }
    throw new Problem(
        AccountError.WRONG_PLAYER,
        "login-changed",
        "This browser's login has changed, so nothing was done.");
  }
}
