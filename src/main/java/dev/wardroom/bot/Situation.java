package dev.wardroom.bot;

/**
 * Which columns of {@link ClueWeights} apply to a shot: a pair for one unhit ship and for five, and
 * how far between them the game is.
 */
record Situation(int column, double towardsFive) {
  /** Three states of the hits, by two of the shortest ship, by the two ends. */
  static final int COLUMNS = 12;

  /** With this many hits to follow up. */
  static Situation of(Outlook outlook, int hits) {
    int kind = 2 * Math.min(hits, 2) + (outlook.shortest == 2 ? 0 : 1);
    return new Situation(2 * kind, Math.min(Math.max((outlook.unhitShips - 1) / 4, 0), 1));
  }

  /** The weight of each clue here, from a table by clue and column. */
  double[] weights(double[][] table) {
    double[] weights = new double[Clue.COUNT];
    for (int clue = 0; clue < Clue.COUNT; clue++) {
      weights[clue] =
          (1 - towardsFive) * table[clue][column] + towardsFive * table[clue][column + 1];
    }
    return weights;
  }
}
