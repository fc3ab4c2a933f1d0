package dev.wardroom.bot;

/**
 * Selects the columns of {@link FeatureWeights} for a shot. The weights are interpolated between
 * two neighbouring columns: one for a single unhit ship, and one for five.
 *
 * @param column the first of the two columns
 * @param towardsFive 0 with one unhit ship, rising to 1 with five
 */
record GamePhase(int column, double towardsFive) {
  /** Hits to follow up (0, 1, more) × shortest unhit ship (2, longer) × unhit ships (1, 5). */
  static final int COLUMNS = 12;

  /** {@code hits} is the number of hits on ships that are still afloat. */
  static GamePhase of(FeatureExtractor extractor, int hits) {
    int kind = 2 * Math.min(hits, 2) + (extractor.shortest == 2 ? 0 : 1);
    return new GamePhase(2 * kind, Math.min(Math.max((extractor.unhitShips - 1) / 4, 0), 1));
  }

  /** The weight of each feature in this phase, from a table indexed by feature and column. */
  double[] weights(double[][] table) {
    double[] weights = new double[Feature.COUNT];
    for (int feature = 0; feature < Feature.COUNT; feature++) {
      weights[feature] =
          (1 - towardsFive) * table[feature][column] + towardsFive * table[feature][column + 1];
    }
    return weights;
  }
}
