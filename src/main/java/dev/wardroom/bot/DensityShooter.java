package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;

/** Counts the ways in which each ship could lie over each cell, and fires where there are most. */
final class DensityShooter implements Shooter {
  /** Indexed by the number of hits that a position covers. Each makes it 30 times as likely. */
  private static final double[] WEIGHT_BY_HITS = {1, 30, 900, 27_000, 810_000};

  /** However many misses in a row, a cell with under a quarter of the best count is skipped. */
  private static final double MAX_RISK = 0.75;

  private final double riskPerMiss;
  private final Prior prior;

  /**
   * Creates a shooter that picks at random among the cells whose count is at least {@code 1 - risk}
   * times the best count.
   *
   * @param riskPerMiss how much each miss in a row adds to the risk. With 0 it takes only the best
   */
  DensityShooter(double riskPerMiss, Prior prior) {
    this.riskPerMiss = riskPerMiss;
    this.prior = prior;
  }

  @Override
  public void fill(Volley volley, TrackingGrid grid, Dice dice) {
    double risk = Math.min(riskPerMiss * grid.missesInARow(), MAX_RISK);
    while (!volley.isFull()) {
      double[] counts = new double[Cell.COUNT];
      CellSet followUps = count(grid, volley.chosen(), counts);
      Cell cell = dice.pick(volley.scoring(counts, 1 - risk));
      volley.add(cell, followUps.contains(cell));
    }
  }

  /** Fills in the counts, and returns the cells of the positions that cover a hit. */
  private CellSet count(TrackingGrid grid, CellSet chosen, double[] counts) {
    CellSet followUps = CellSet.EMPTY;
    for (int length = 1; length <= ShipPosition.MAX_LENGTH; length++) {
      int ships = grid.afloat(length);
      if (ships == 0) {
        continue;
      }
      for (ShipPosition position : ShipPosition.ofLength(length)) {
        if (!grid.allows(position)) {
          continue;
        }
        int hits = position.cells.intersection(grid.hits).size();
        if (hits > 0) {
          followUps = followUps.union(position.cells);
        }
        // A ship that an earlier shot of the volley would find need not be found twice.
        if (hits > 1 || !position.cells.intersects(chosen)) {
          position.addToCells(ships * WEIGHT_BY_HITS[hits] * prior.weight(position), counts);
        }
      }
    }
    return followUps;
  }
}
