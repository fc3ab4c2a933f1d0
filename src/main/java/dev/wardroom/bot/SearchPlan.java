package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Estimates which cells a complete search for the unhit ships will need, so that each shot can be
 * one of them.
 *
 * <p>Always firing at the likeliest cell leaves gaps that cost a shot each later. The plan starts
 * from the lattice that needs the fewest further shots. It then repeatedly adjusts each cell's
 * chance of being in the plan, by the positions that no other planned cell covers. That adapts the
 * lattice to sunk ships and misses.
 */
final class SearchPlan {
  // These five constants were tuned by experiment. Changing one by a third has little effect.
  /** How quickly a lattice loses weight as it needs more shots than the best one. */
  private static final double LATTICE_SHARPNESS = 22;

  /** The fixed part of a lattice cell's cost, which is paid however few positions it covers. */
  private static final double FLAT_COST = 0.3;

  /**
   * A cell has a chance of one half of being in the plan if the weight that it alone covers is this
   * fraction of the highest density.
   */
  private static final double PRICE = 0.43;

  /** The weight of ships one cell longer than the shortest. Longer ones are found on the way. */
  private static final double LONGER_SHIPS = 0.45;

  private static final int SWEEPS = 3;

  private static final int[][][] LATTICES =
      IntStream.rangeClosed(1, ShipPosition.MAX_LENGTH)
          .mapToObj(
              spacing ->
                  Lattices.spaced(spacing).stream().map(SearchPlan::indexes).toArray(int[][]::new))
          .toArray(int[][][]::new);

  /** By cell, the chance that the plan leaves it out. */
  private final double[] skipped = new double[Cell.COUNT];

  /** By position, its chance times the chance that the plan leaves out all of its cells. */
  private final double[] uncovered = new double[ShipPosition.ALL.size()];

  private final double[] density = new double[Cell.COUNT];
  private final int shortest;
  private final int longest;

  SearchPlan(Posterior posterior, int shortest, double[] lattice) {
    this.shortest = shortest;
    longest = Math.min(shortest + 1, ShipPosition.MAX_LENGTH);
    // No cell starts as certain, so that the sweeps can still move it.
    Arrays.setAll(skipped, index -> 0.98 - 0.8 * lattice[index]);
    for (int length = shortest; length <= longest; length++) {
      for (ShipPosition position : posterior.unhit(length)) {
        double weight = posterior.chance(position) * (length == shortest ? 1 : LONGER_SHIPS);
        position.addToCells(weight, density);
        for (int index : position.indexes) {
          weight *= skipped[index];
        }
        uncovered[position.id] = weight;
      }
    }
    double price = PRICE * max(density);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int step = 0; step < Cell.COUNT; step++) {
        reconsider(sweep % 2 == 0 ? step : Cell.COUNT - 1 - step, price);
      }
    }
  }

  private void reconsider(int index, double price) {
    if (density[index] == 0) {
      return;
    }
    double worth = coveredOnlyBy(index) / price;
    double change = 1 / (1 + worth * worth) / skipped[index];
    skipped[index] *= change;
    for (int length = shortest; length <= longest; length++) {
      for (ShipPosition position : ShipPosition.through(length, index)) {
        uncovered[position.id] *= change;
      }
    }
  }

  /** The weight of the positions over this cell that the rest of the plan would miss. */
  double coveredOnlyBy(int index) {
    double weight = 0;
    for (int length = shortest; length <= longest; length++) {
      for (ShipPosition position : ShipPosition.through(length, index)) {
        weight += uncovered[position.id];
      }
    }
    return weight / skipped[index];
  }

  /** The chance that the cell is in the plan. */
  double includes(int index) {
    return density[index] == 0 ? 0 : 1 - skipped[index];
  }

  /** By cell, the chance that it is on the best lattice for ships of this length and density. */
  static double[] lattice(int length, double[] density) {
    double[] onBest = new double[Cell.COUNT];
    double densest = max(density);
    if (densest == 0) {
      return onBest;
    }
    int[][] lattices = LATTICES[length - 1];
    double[] costs = new double[lattices.length];
    double cheapest = Double.MAX_VALUE;
    for (int lattice = 0; lattice < lattices.length; lattice++) {
      // Each lattice covers every position once, so all have the same total density. The square
      // root makes the one with the fewest, densest cells the cheapest.
      for (int index : lattices[lattice]) {
        if (density[index] > 0) {
          costs[lattice] += FLAT_COST + (1 - FLAT_COST) * Math.sqrt(density[index] / densest);
        }
      }
      cheapest = Math.min(cheapest, costs[lattice]);
    }
    double[] weights = new double[lattices.length];
    double total = 0;
    for (int lattice = 0; lattice < lattices.length; lattice++) {
      weights[lattice] = StrictMath.exp(LATTICE_SHARPNESS * (1 - costs[lattice] / cheapest));
      total += weights[lattice];
    }
    for (int lattice = 0; lattice < lattices.length; lattice++) {
      for (int index : lattices[lattice]) {
        onBest[index] += weights[lattice] / total;
      }
    }
    return onBest;
  }

  static double max(double[] values) {
    double max = 0;
    for (double value : values) {
      max = value > max ? value : max;
    }
    return max;
  }

  private static int[] indexes(CellSet cells) {
    return cells.toList().stream().mapToInt(Cell::index).toArray();
  }
}
