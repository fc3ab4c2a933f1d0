package dev.wardroom.bot;

import static dev.wardroom.bot.SearchPlan.max;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Direction;
import java.util.Arrays;
import java.util.function.Function;

/** Computes every {@link Feature} of any cell, for the state of the grid before one shot. */
final class FeatureExtractor {
  /** A length is searched for while at least this many of its ships are expected to be unhit. */
  private static final double LIKELY_UNHIT = 0.3;

  /**
   * The weight of longer ships in the search value. The shortest ship is usually found last, so it
   * decides how long the game lasts.
   */
  private static final double LONGER_SHIPS = 0.35;

  private static final int[][] SIDES = neighbours(cell -> cell.sides);
  private static final int[][] CORNERS = neighbours(cell -> cell.surroundings.minus(cell.sides));

  /** The length of the shortest unhit ship of two or more cells, or the maximum length if none. */
  final int shortest;

  /** The expected number of unhit ships of that length or longer. */
  final double unhitShips;

  private final double[] followUp = new double[Cell.COUNT];
  private final double[] sinks = new double[Cell.COUNT];
  private final double[] shared = new double[Cell.COUNT];
  private final double[] byLength = new double[Cell.COUNT];
  private final double[] ofShortest = new double[Cell.COUNT];
  private final double[] ofNext = new double[Cell.COUNT];
  private final double[] ofLonger = new double[Cell.COUNT];
  private final double[] across = new double[Cell.COUNT];
  private final double[] search = new double[Cell.COUNT];
  private final double[] indispensable = new double[Cell.COUNT];
  private final double[] indispensableToNext = new double[Cell.COUNT];
  private final double[] lattice;
  private final double[] nextLattice;
  private final SearchPlan plan;
  private final double openness;
  private final double bestFollowUp;
  private final double perFollowUp;
  private final double perSearch;
  private final double perIndispensable;

  FeatureExtractor(TrackingGrid grid, Posterior posterior) {
    int length = 2;
    while (length < ShipPosition.MAX_LENGTH && posterior.unhitShips(length) < LIKELY_UNHIT) {
      length++;
    }
    shortest = length;
    double unhit = 0;
    for (; length <= ShipPosition.MAX_LENGTH; length++) {
      unhit += posterior.unhitShips(length);
      addUnhit(posterior, length);
    }
    unhitShips = unhit;
    addDamaged(grid, posterior);
    lattice = SearchPlan.lattice(shortest, ofShortest);
    int next = Math.min(shortest + 1, ShipPosition.MAX_LENGTH);
    nextLattice = SearchPlan.lattice(next, ofNext);
    plan = new SearchPlan(posterior, shortest, lattice);
    SearchPlan nextPlan = new SearchPlan(posterior, next, nextLattice);
    double mostFollowUp = 0;
    for (Cell cell : grid.open.toList()) {
      int at = cell.index();
      search[at] = ofShortest[at] + LONGER_SHIPS * (ofNext[at] + ofLonger[at]);
      indispensable[at] = plan.coveredOnlyBy(at);
      indispensableToNext[at] = nextPlan.coveredOnlyBy(at);
      mostFollowUp = Math.max(mostFollowUp, followUp[at]);
    }
    boolean searching = unhit >= LIKELY_UNHIT;
    bestFollowUp = mostFollowUp;
    perFollowUp = inverse(bestFollowUp);
    openness = grid.open.size() / (double) Cell.COUNT;
    perSearch = searching ? inverse(max(search)) : 0;
    perIndispensable = searching ? inverse(max(indispensable)) : 0;
  }

  private void addUnhit(Posterior posterior, int length) {
    double[] density = length == shortest ? ofShortest : length == shortest + 1 ? ofNext : ofLonger;
    double weight = length == shortest ? 1 : LONGER_SHIPS;
    for (ShipPosition position : posterior.unhit(length)) {
      position.addToCells(posterior.chance(position), density);
      if (position.direction == Direction.ACROSS) {
        position.addToCells(weight * posterior.chance(position), across);
      }
    }
  }

  private void addDamaged(TrackingGrid grid, Posterior posterior) {
    for (ShipPosition position : posterior.damaged()) {
      double chance = posterior.chance(position);
      int cellsLeft = position.cells.minus(grid.hits).size();
      position.addToCells(chance, followUp);
      position.addToCells(cellsLeft == 1 ? chance : 0, sinks);
      position.addToCells(chance / cellsLeft, shared);
      // Lengths run from 2 to 5.
      position.addToCells(chance * (position.length - 3.5), byLength);
    }
  }

  /** The cell's values, in the order of {@link Feature}. */
  double[] features(Cell cell) {
    int at = cell.index();
    // The search value matters only if this shot does not hit a damaged ship, so it is conditioned
    // on that. The lower limit keeps a nearly certain hit from magnifying errors.
    double ifNoFollowUp = 1 / Math.max(1 - followUp[at], 0.05);
    double scale = perSearch * ifNoFollowUp;
    double searchShare = search[at] * scale;
    double alone = indispensable[at] * perIndispensable * ifNoFollowUp;
    double followUpShare = followUp[at] * perFollowUp;
    // From 1 on an empty board down to -1 on a full one.
    double early = 2 * openness - 1;
    int depth = ShipPosition.at(cell).distanceToEdge();
    return new double[] {
      ofShortest[at] * scale,
      ofNext[at] * scale,
      ofLonger[at] * scale,
      searchShare * searchShare,
      ofShortest[at] * scale * lattice[at],
      (ofNext[at] + ofLonger[at]) * scale * lattice[at],
      ofNext[at] * scale * nextLattice[at],
      alone,
      indispensableToNext[at] * scale * 2,
      alone * early,
      perSearch > 0 ? plan.includes(at) : 0,
      depth == 0 ? searchShare : 0,
      depth == 0 ? searchShare * early : 0,
      depth == 1 ? searchShare : 0,
      depth > 2 ? searchShare * early : 0,
      Math.min(across[at], search[at] - across[at]) * scale,
      searchShare * searchAround(SIDES[at]),
      searchShare * searchAround(CORNERS[at]),
      followUpShare,
      followUp[at] * 2,
      followUpShare * followUpShare,
      sinks[at] * perFollowUp,
      shared[at] * perFollowUp,
      byLength[at] * perFollowUp,
      bestFollowUp * searchShare * 2,
      followUpShare * searchShare,
      followUpShare * searchShare * lattice[at],
      followUpShare * ofNext[at] * scale * nextLattice[at],
      followUpShare * alone
    };
  }

  private double searchAround(int[] neighbours) {
    double sum = 0;
    for (int at : neighbours) {
      sum += search[at];
    }
    return sum * perSearch / 4;
  }

  private static double inverse(double best) {
    return best > 0 ? 1 / best : 0;
  }

  private static int[][] neighbours(Function<ShipPosition, CellSet> around) {
    return Arrays.stream(ShipPosition.ofLength(1))
        .map(cell -> around.apply(cell).toList().stream().mapToInt(Cell::index).toArray())
        .toArray(int[][]::new);
  }
}
