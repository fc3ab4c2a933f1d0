package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;

/** Counts the ways in which each ship could lie over each cell, and fires where there are most. */
final class DensityShooter implements Shooter {
  /** By the hits that a berth covers. Each one more makes it about 30 times as likely. */
  private static final double[] WEIGHT_BY_HITS = {1, 30, 900, 27_000, 810_000};

  /** However long the dry spell, a cell with under a quarter of the best count is passed over. */
  private static final double MAX_RISK = 0.75;

  private final double riskPerMiss;
  private final Prior prior;

  /**
   * A shooter that accepts any cell whose count falls short of the best by no more than its risk.
   *
   * @param riskPerMiss the share of the best count that each miss in a row adds to the risk
   */
  DensityShooter(double riskPerMiss, Prior prior) {
    this.riskPerMiss = riskPerMiss;
    this.prior = prior;
  }

  @Override
  public void load(Volley volley, Chart chart, Dice dice) {
    double risk = Math.min(riskPerMiss * chart.missesInARow(), MAX_RISK);
    while (!volley.isFull()) {
      double[] counts = new double[Cell.COUNT];
      CellSet leads = count(chart, volley.chosen(), counts);
      Cell cell = dice.pick(volley.scoring(counts, 1 - risk));
      volley.add(cell, leads.contains(cell));
    }
  }

  /** Fills in the counts, and returns the cells of the berths that lie over a hit. */
  private CellSet count(Chart chart, CellSet chosen, double[] counts) {
    CellSet leads = CellSet.EMPTY;
    for (int length = 1; length <= Berth.MAX_LENGTH; length++) {
      int ships = chart.afloat(length);
      if (ships == 0) {
        continue;
      }
      for (Berth berth : Berth.ofLength(length)) {
        if (!chart.allows(berth)) {
          continue;
        }
        int hits = berth.cells.intersection(chart.hits).size();
        if (hits > 0) {
          leads = leads.union(berth.cells);
        }
        // A ship that an earlier shot of the volley would find need not be found twice.
        if (hits > 1 || !berth.cells.intersects(chosen)) {
          berth.spread(ships * WEIGHT_BY_HITS[hits] * prior.weight(berth), counts);
        }
      }
    }
    return leads;
  }
}
