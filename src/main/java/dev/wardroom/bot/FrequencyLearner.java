package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.SeatView;
import dev.wardroom.rules.Secret;
import java.util.Arrays;
import java.util.List;

/**
 * The obvious way to learn a player, which the arena sets against the admiral's fleets: density,
 * favouring the cells that their earlier fleets used most.
 */
public final class FrequencyLearner {
  /** Counts start as if this many uniform fleets had been seen. */
  private static final double FIRST_FLEETS = 5;

  private FrequencyLearner() {}

  public static Gunner of(Ruleset ruleset, Secret seed, List<Fleet> memory) {
    List<Double> byChance = HeatMap.of(new SeatView(ruleset, List.of(), 1, 1)).chances();
    double[] factors = new double[Cell.COUNT];
    Arrays.fill(factors, FIRST_FLEETS);
    for (Fleet fleet : memory) {
      for (Cell cell : fleet.cells().toList()) {
        factors[cell.index()] += 1 / byChance.get(cell.index());
      }
    }
    double[] weights = new double[Berth.ALL.size()];
    for (Berth berth : Berth.ALL) {
      for (int index : berth.indexes) {
        weights[berth.id] += factors[index] / berth.length;
      }
    }
    Prior uniform = Prior.uniform(ruleset);
    return new Gunner(
        new DensityShooter(0, new Prior(weights, uniform.side, uniform.corner)), seed);
  }
}
