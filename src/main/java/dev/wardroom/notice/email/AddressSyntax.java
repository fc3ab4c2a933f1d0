package dev.wardroom.notice.email;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import java.net.IDN;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads an e-mail address as people type it. Only plain {@code local@domain} is accepted. */
final class AddressSyntax {
  private static final int MAX_LENGTH = 254;

  // "%" and "!" are left out, because some servers route by them to another mailbox.
  private static final Pattern LOCAL =
      Pattern.compile("(?!\\.)(?!.*\\.\\.)[\\w.#$&'*+/=?^{|}~-]{1,64}(?<!\\.)");
  private static final Pattern DOMAIN = Pattern.compile("([a-z0-9-]+\\.)+[a-z][a-z0-9-]+");

  private AddressSyntax() {}

  /** Returns the address with its domain in lower-case ASCII, or throws a {@link Problem}. */
  static String require(String typed) {
    return parse(typed)
        .orElseThrow(
            () ->
                new Problem(
                    ErrorCode.BAD_VALUE,
                    "not-an-email-address",
                    "That is not an e-mail address like ann@example.org."));
  }

  /**
   * Returns the same text for the spellings that large providers deliver to one mailbox: any case,
   * any dots, and anything after a plus.
   */
  static String mailboxOf(String address) {
    String[] parts = address.toLowerCase(Locale.ROOT).split("@", 2);
    return parts[0].replaceAll("\\+.*|\\.", "") + "@" + parts[1];
  }

  private static Optional<String> parse(String typed) {
    String[] parts = typed.strip().split("@", -1);
    if (typed.length() > 2 * MAX_LENGTH
        || parts.length != 2
        || !LOCAL.matcher(parts[0]).matches()) {
      return Optional.empty();
    }
    try {
      return Optional.of(IDN.toASCII(parts[1], IDN.USE_STD3_ASCII_RULES).toLowerCase(Locale.ROOT))
          .filter(DOMAIN.asMatchPredicate())
          .map(domain -> parts[0] + "@" + domain)
          .filter(address -> address.length() <= MAX_LENGTH);
    } catch (IllegalArgumentException notADomain) {
      return Optional.empty();
    }
  }
}
