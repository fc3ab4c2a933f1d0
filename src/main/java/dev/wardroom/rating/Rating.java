package dev.wardroom.rating;

/** A player's strength, how unsure it is, and how erratic their results are. */
public record Rating(double value, double deviation, double volatility) {
  public static final Rating INITIAL = new Rating(1500, 350, 0.06);

  private static final double PROVISIONAL_ABOVE = 110;

  public boolean provisional() {
    return deviation > PROVISIONAL_ABOVE;
  }

  /** A strength that the player very probably has, by which leaderboards rank. */
  public double floor() {
    return value - 2 * deviation;
  }
}
