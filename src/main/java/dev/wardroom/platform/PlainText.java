package dev.wardroom.platform;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Validates text that one user types for others to read, such as a chat message. */
public final class PlainText {
  // These are control characters, unpaired surrogates and bidirectional overrides.
  private static final Pattern FORBIDDEN =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");
  private static final Pattern VISIBLE = Pattern.compile("[^\\p{Z}\\p{Cf}\\p{M}]");

  private PlainText() {}

  /**
   * Returns the text as one line, with line breaks and tabs as spaces. Throws a {@link Problem} if
   * it is invalid.
   */
  public static String line(String typed, String what, int maxLength) {
    String text =
        Normalizer.normalize(typed.replaceAll("\\R|\\t", " ").strip(), Normalizer.Form.NFC);
    Matcher forbidden = FORBIDDEN.matcher(text);
    if (forbidden.find()) {
      throw new Problem(
          ErrorCode.BAD_TEXT,
          String.format(
              Locale.ROOT,
              "A %s may not hold the character U+%04X.",
              what,
              forbidden.group().codePointAt(0)));
    }
    if (!VISIBLE.matcher(text).find()) {
      throw new Problem(ErrorCode.BAD_TEXT, "The " + what + " is empty.");
    }
    int length = text.codePointCount(0, text.length());
    if (length > maxLength) {
      throw new Problem(
          ErrorCode.BAD_TEXT,
          "A " + what + " has at most " + maxLength + " characters, not " + length + ".");
    }
    return text;
  }
}
