package dev.wardroom.history;

/** Rounds numbers to two decimals for display. Stored values keep their full precision. */
final class Rounding {
  private Rounding() {}

  static double rounded(double value) {
    return Math.round(value * 100) / 100.0;
  }
}
