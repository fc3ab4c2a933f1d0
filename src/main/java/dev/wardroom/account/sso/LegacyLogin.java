package dev.wardroom.account.sso;

import dev.wardroom.account.session.Cookies;
import io.vertx.core.http.HttpServerRequest;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognizes a login that a node of release 0.1 began, by the cookie that it set. */
final class LegacyLogin {
  static final String COOKIE = "wardroom_login";

  /** The state, then the nonce and the PKCE verifier, then the page to return to. */
  private static final Pattern VALUE = Pattern.compile("([0-9a-f]{32})[0-9a-f]{96}(/.*)");

  private LegacyLogin() {}

  /** Returns the page that the login with this state began on. */
  static Optional<String> returnPage(HttpServerRequest request, String state) {
    Matcher parts = VALUE.matcher(Cookies.read(request, COOKIE));
    return parts.matches() && parts.group(1).equals(state)
        ? Optional.of(ReturnPage.orHome(parts.group(2)))
        : Optional.empty();
  }
}
