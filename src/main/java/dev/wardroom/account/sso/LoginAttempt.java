package dev.wardroom.account.sso;

import dev.wardroom.platform.Ids;
import dev.wardroom.rules.Secret;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The state of a login in progress. It is kept in a cookie, so that any node can finish the login,
 * but only for the browser that began it.
 *
 * @param next the page of ours to return to
 */
public record LoginAttempt(String state, String nonce, String verifier, String next) {
  /** A local path. A second leading slash or a backslash would allow a redirect to another site. */
  private static final Pattern OWN_PAGE = Pattern.compile("/(?!/)[\\w/%.~?&=+-]{0,200}");

  private static final Pattern COOKIE =
      Pattern.compile("([0-9a-f]{32})([0-9a-f]{32})([0-9a-f]{64})(" + OWN_PAGE + ")");

  public static LoginAttempt returningTo(String next) {
    return new LoginAttempt(
        draw(), draw(), draw() + draw(), OWN_PAGE.matcher(next).matches() ? next : "/");
  }

  static Optional<LoginAttempt> fromCookie(String value) {
    Matcher parts = COOKIE.matcher(value);
    return parts.matches()
        ? Optional.of(
            new LoginAttempt(parts.group(1), parts.group(2), parts.group(3), parts.group(4)))
        : Optional.empty();
  }

  String toCookie() {
    return state + nonce + verifier + next;
  }

  private static String draw() {
    return Secret.draw(Ids.RANDOM).hex();
  }
}
