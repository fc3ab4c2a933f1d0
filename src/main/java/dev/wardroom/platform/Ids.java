package dev.wardroom.platform;

import java.security.SecureRandom;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** Unguessable ids, and the one source of randomness for secrets. Thread-safe. */
public final class Ids {
  public static final RandomGenerator RANDOM = new SecureRandom();

  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  private static final String ALPHABET = LETTERS + "0123456789";
  private static final int LENGTH = 10;
  private static final Pattern FORMAT = Pattern.compile("[A-Za-z0-9]{" + LENGTH + "}");

  private Ids() {}

  /**
   * Returns an id of 59 random bits. It starts with a letter, so that no spreadsheet reads it as a
   * number.
   */
  public static String next() {
    return draw(LETTERS, 1) + draw(ALPHABET, LENGTH - 1);
  }

  public static String draw(String alphabet, int length) {
    StringBuilder text = new StringBuilder(length);
    for (int i = 0; i < length; i++) {
      text.append(alphabet.charAt(RANDOM.nextInt(alphabet.length())));
    }
    return text.toString();
  }

  /**
   * Whether a client's text could be an id. Check this before a query, which a NUL would make fail.
   */
  public static boolean wellFormed(String text) {
    return FORMAT.matcher(text).matches();
  }
}
