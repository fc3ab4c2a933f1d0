package dev.wardroom.chat;

import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Problem;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of plain text that somebody typed. */
record ChatText(String value) {
  private static final int MAX_LENGTH = 280;

  // Control characters, broken surrogates, and the overrides that would turn the text around them.
  private static final Pattern FORBIDDEN =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");
  private static final Pattern VISIBLE = Pattern.compile("[^\\p{Z}\\p{Cf}\\p{M}]");

  /** Returns the text with line breaks and tabs as spaces, or throws the refusal. */
  static ChatText parse(String typed) {
    String text =
        Normalizer.normalize(typed.replaceAll("\\R|\\t", " ").strip(), Normalizer.Form.NFC);
    Matcher forbidden = FORBIDDEN.matcher(text);
    if (forbidden.find()) {
      throw new Problem(
          ErrorCode.BAD_TEXT,
          String.format(
              Locale.ROOT,
              "A message may not hold the character U+%04X.",
              forbidden.group().codePointAt(0)));
    }
    if (!VISIBLE.matcher(text).find()) {
      throw new Problem(ErrorCode.BAD_TEXT, "The message is empty.");
    }
    int length = text.codePointCount(0, text.length());
    if (length > MAX_LENGTH) {
      throw new Problem(
          ErrorCode.BAD_TEXT,
          "A message has at most " + MAX_LENGTH + " characters, not " + length + ".");
    }
    return new ChatText(text);
  }
}
