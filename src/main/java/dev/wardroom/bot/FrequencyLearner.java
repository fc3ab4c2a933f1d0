package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.SeatView;
import dev.wardroom.rules.Secret;
import java.util.Arrays;
import java.util.List;

/**
 * A simple learning shooter: the density level, favouring the cells that the opponent's earlier
 * fleets used most. The arena uses it to test how predictable the admiral's fleets are.
 */
public final class FrequencyLearner {
  /** Counts start as if this many uniform fleets had been seen. */
  private static final double PSEUDO_FLEETS = 5;

  private FrequencyLearner() {}

  public static Gunner of(Ruleset ruleset, Secret seed, List<Fleet> memory) {
    List<Double> byChance = HeatMap.of(new SeatView(ruleset, List.of(), 1, 1)).chances();
    double[] factors = new double[Cell.COUNT];
    Arrays.fill(factors, PSEUDO_FLEETS);
    for (Fleet fleet : memory) {
      for (Cell cell : fleet.cells().toList()) {
        factors[cell.index()] += 1 / byChance.get(cell.index());
      }
    }
    double[] weights = new double[ShipPosition.ALL.size()];
    for (ShipPosition position : ShipPosition.ALL) {
      for (int index : position.indexes) {
        weights[position.id] += factors[index] / position.length;
      }
    }
    Prior uniform = Prior.uniform(ruleset);
    return new Gunner(
        new DensityShooter(0, new Prior(weights, uniform.side, uniform.corner)), seed);
  }
}
