package dev.wardroom.account.sso;

import java.util.regex.Pattern;

/** The page of this site that a browser returns to after its login. */
final class ReturnPage {
  /** A local path. A second leading slash or a backslash would allow a redirect to another site. */
  private static final Pattern OWN_PAGE = Pattern.compile("/(?!/)[\\w/%.~?&=+-]{0,200}");

  private ReturnPage() {}

  static String orHome(String requested) {
    return OWN_PAGE.matcher(requested).matches() ? requested : "/";
  }
}
