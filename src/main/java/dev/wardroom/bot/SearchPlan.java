package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Which cells a whole search for the unhit ships will need, so that each shot can be one of them.
 *
 * <p>Firing where a hit is likeliest leaves gaps that cost a shot each later on. The plan starts
 * from the lattice that is nearest to done, and then lets each cell's place in it follow from the
 * berths that no other planned cell would cover. That bends the lattice around wrecks and misses.
 */
final class SearchPlan {
  // These five were found by search, and a third more or less changes little.
  /** How quickly a lattice loses favour as it needs more shots than the best one. */
  private static final double LATTICE_SHARPNESS = 22;

  /** The part of a lattice cell's cost that is the shot itself, however few berths it covers. */
  private static final double FLAT_COST = 0.3;

  /** What a cell must cover alone, as a share of the densest cell, to be half in the plan. */
  private static final double PRICE = 0.43;

  /** The weight of ships one cell longer than the shortest. Still longer ones turn up anyway. */
  private static final double LONGER_SHIPS = 0.45;

  private static final int SWEEPS = 3;

  private static final int[][][] LATTICES =
      IntStream.rangeClosed(1, Berth.MAX_LENGTH)
          .mapToObj(
              spacing ->
                  Lattices.spaced(spacing).stream().map(SearchPlan::indexes).toArray(int[][]::new))
          .toArray(int[][][]::new);

  /** By cell, the chance that the plan leaves it out. */
  private final double[] skipped = new double[Cell.COUNT];

  /** By berth, its chance times the chance that the plan leaves out all of its cells. */
  private final double[] uncovered = new double[Berth.ALL.size()];

  private final double[] density = new double[Cell.COUNT];
  private final int shortest;
  private final int longest;

  SearchPlan(Posterior posterior, int shortest, double[] lattice) {
    this.shortest = shortest;
    longest = Math.min(shortest + 1, Berth.MAX_LENGTH);
    // No cell starts as certain, so that the sweeps can still move it.
    Arrays.setAll(skipped, index -> 0.98 - 0.8 * lattice[index]);
    for (int length = shortest; length <= longest; length++) {
      for (Berth berth : posterior.unhit(length)) {
        double weight = posterior.chance(berth) * (length == shortest ? 1 : LONGER_SHIPS);
        berth.spread(weight, density);
        for (int index : berth.indexes) {
          weight *= skipped[index];
        }
        uncovered[berth.id] = weight;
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
      for (Berth berth : Berth.through(length, index)) {
        uncovered[berth.id] *= change;
      }
    }
  }

  /** The weight of the berths over this cell that the rest of the plan would miss. */
  double coveredOnlyBy(int index) {
    double weight = 0;
    for (int length = shortest; length <= longest; length++) {
      for (Berth berth : Berth.through(length, index)) {
        weight += uncovered[berth.id];
      }
    }
    return weight / skipped[index];
  }

  /** From 0 to 1, how firmly the cell is in the plan. */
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
      // Every lattice covers every berth once, so a root is least for a few dense cells.
      for (int index : lattices[lattice]) {
        if (density[index] > 0) {
          costs[lattice] += FLAT_COST + (1 - FLAT_COST) * Math.sqrt(density[index] / densest);
        }
      }
      cheapest = Math.min(cheapest, costs[lattice]);
    }
    double[] favour = new double[lattices.length];
    double total = 0;
    for (int lattice = 0; lattice < lattices.length; lattice++) {
      favour[lattice] = StrictMath.exp(LATTICE_SHARPNESS * (1 - costs[lattice] / cheapest));
      total += favour[lattice];
    }
    for (int lattice = 0; lattice < lattices.length; lattice++) {
      for (int index : lattices[lattice]) {
        onBest[index] += favour[lattice] / total;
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
