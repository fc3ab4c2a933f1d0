package dev.wardroom.site;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;

/**
 * The colour that an admin chose, and the shades of it that pages use. Each shade is the nearest
 * that has WCAG's AA contrast with every background of its theme.
 */
public record Accent(String colour, String onLight, String onDark) {
  private static final double AA = 4.5;

  /** The light theme's darkest background and the dark theme's lightest, from tokens.css. */
  private static final int DARKEST_LIGHT = 0xe9dfc6;

  private static final int LIGHTEST_DARK = 0x193249;
  private static final int BLACK = 0x000000;
  private static final int WHITE = 0xffffff;

  /** Reads a colour such as {@code #1a7f5a} or {@code #a30}, or throws a {@link Problem}. */
  static Accent parse(String typed) {
    String digits = typed.strip().replaceFirst("^#", "");
    if (!digits.matches("(\\p{XDigit}{3}){1,2}")) {
      throw new Problem(
          ErrorCode.BAD_VALUE, "not-a-colour", "Write the colour in hex digits, such as #1a7f5a.");
    }
    int rgb =
        Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16);
    return new Accent(
        hex(rgb),
        hex(readable(rgb, DARKEST_LIGHT, BLACK)),
        hex(readable(rgb, LIGHTEST_DARK, WHITE)));
  }

  private static int readable(int rgb, int background, int towards) {
    for (int percent = 0; percent < 100; percent++) {
      int shade = mix(rgb, towards, percent);
      double ratio = (luminance(shade) + 0.05) / (luminance(background) + 0.05);
      if (towards == WHITE ? ratio >= AA : 1 / ratio >= AA) {
        return shade;
      }
    }
    return towards;
  }

  private static int mix(int from, int to, int percent) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int sum = ((from >> shift) & 0xff) * (100 - percent) + ((to >> shift) & 0xff) * percent;
      mixed |= (sum / 100) << shift;
    }
    return mixed;
  }

  private static double luminance(int rgb) {
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
  }

  private static double linear(int channel) {
    double value = (channel & 0xff) / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
  }

  private static String hex(int rgb) {
    return "#%06x".formatted(rgb);
  }
}
