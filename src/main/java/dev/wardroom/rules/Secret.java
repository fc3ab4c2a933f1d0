package dev.wardroom.rules;

import java.util.HexFormat;
import java.util.random.RandomGenerator;

/** 128 random bits that stay hidden until a game ends: a fleet's salt, or the CPU's seed. */
public record Secret(long high, long low) {

  public static Secret draw(RandomGenerator random) {
    return new Secret(random.nextLong(), random.nextLong());
  }

  /**
   * Reads 32 hex digits.
   *
   * @throws IllegalArgumentException if the text is anything else
   */
  public static Secret parse(String hex) {
    if (hex.length() != 32) {
      throw new IllegalArgumentException(
          "expected 32 hex digits, found " + hex.length() + " characters");
    }
    return new Secret(
        HexFormat.fromHexDigitsToLong(hex, 0, 16), HexFormat.fromHexDigitsToLong(hex, 16, 32));
  }

  public String hex() {
    return HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
  }

  /** Keeps the value out of logs, and out of any JSON that was not built to reveal it. */
  @Override
  public String toString() {
    return "Secret";
  }
}
