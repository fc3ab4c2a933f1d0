package dev.wardroom.rating;

/**
 * A Glicko-2 rating.
 *
 * @param value the player's estimated strength
 * @param deviation how uncertain that estimate is
 * @param volatility how erratic the player's results are
 */
public record Rating(double value, double deviation, double volatility) {
  public static final Rating INITIAL = new Rating(1500, 350, 0.06);

  static final double PROVISIONAL_ABOVE = 110;

  public boolean provisional() {
    return deviation > PROVISIONAL_ABOVE;
  }

  /** A conservative estimate, two deviations below the value. See {@link RankedRating}. */
  public double floor() {
    return value - 2 * deviation;
  }
}
