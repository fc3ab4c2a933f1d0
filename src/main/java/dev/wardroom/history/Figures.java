package dev.wardroom.history;

/** Rounds what is shown. Stored figures keep all their digits. */
public final class Figures {
  private Figures() {}

  public static double rounded(double value) {
    return Math.round(value * 100) / 100.0;
  }
}
