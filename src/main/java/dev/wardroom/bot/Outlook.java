package dev.wardroom.bot;

import static dev.wardroom.bot.SearchPlan.max;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Direction;
import java.util.Arrays;
import java.util.function.Function;

/** The board as the admiral sees it before one shot: every {@link Clue}, for any cell. */
final class Outlook {
  /** A length counts as unhit while a ship of it has at least this chance of being so. */
  private static final double LIKELY_UNHIT = 0.3;

  /** The weight in the search of all but the shortest ships, which are what a game waits for. */
  private static final double LONGER_SHIPS = 0.35;

  private static final int[][] SIDES = neighbours(cell -> cell.sides);
  private static final int[][] CORNERS = neighbours(cell -> cell.surroundings.minus(cell.sides));

  /**
   * The length of the shortest unhit ship that a lattice can catch; the longest if there is none.
   */
  final int shortest;

  /** How many such ships are expected. */
  final double unhitShips;

  private final double[] lead = new double[Cell.COUNT];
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
  private final double bestLead;
  private final double perLead;
  private final double perSearch;
  private final double perIndispensable;

  Outlook(Chart chart, Posterior posterior) {
    int length = 2;
    while (length < Berth.MAX_LENGTH && posterior.unhitShips(length) < LIKELY_UNHIT) {
      length++;
    }
    shortest = length;
    double unhit = 0;
    for (; length <= Berth.MAX_LENGTH; length++) {
      unhit += posterior.unhitShips(length);
      spreadUnhit(posterior, length);
    }
    unhitShips = unhit;
    spreadWounded(chart, posterior);
    lattice = SearchPlan.lattice(shortest, ofShortest);
    int next = Math.min(shortest + 1, Berth.MAX_LENGTH);
    nextLattice = SearchPlan.lattice(next, ofNext);
    plan = new SearchPlan(posterior, shortest, lattice);
    SearchPlan nextPlan = new SearchPlan(posterior, next, nextLattice);
    double mostLead = 0;
    for (Cell cell : chart.open.toList()) {
      int at = cell.index();
      search[at] = ofShortest[at] + LONGER_SHIPS * (ofNext[at] + ofLonger[at]);
      indispensable[at] = plan.coveredOnlyBy(at);
      indispensableToNext[at] = nextPlan.coveredOnlyBy(at);
      mostLead = Math.max(mostLead, lead[at]);
    }
    boolean searching = unhit >= LIKELY_UNHIT;
    bestLead = mostLead;
    perLead = inverse(bestLead);
    openness = chart.open.size() / (double) Cell.COUNT;
    perSearch = searching ? inverse(max(search)) : 0;
    perIndispensable = searching ? inverse(max(indispensable)) : 0;
  }

  private void spreadUnhit(Posterior posterior, int length) {
    double[] density = length == shortest ? ofShortest : length == shortest + 1 ? ofNext : ofLonger;
    double weight = length == shortest ? 1 : LONGER_SHIPS;
    for (Berth berth : posterior.unhit(length)) {
      berth.spread(posterior.chance(berth), density);
      if (berth.direction == Direction.ACROSS) {
        berth.spread(weight * posterior.chance(berth), across);
      }
    }
  }

  private void spreadWounded(Chart chart, Posterior posterior) {
    for (Berth berth : posterior.wounded()) {
      double chance = posterior.chance(berth);
      int cellsLeft = berth.cells.minus(chart.hits).size();
      berth.spread(chance, lead);
      berth.spread(cellsLeft == 1 ? chance : 0, sinks);
      berth.spread(chance / cellsLeft, shared);
      // Lengths run from 2 to 5.
      berth.spread(chance * (berth.length - 3.5), byLength);
    }
  }

  /** By {@link Clue}, in its order. */
  double[] clues(Cell cell) {
    int at = cell.index();
    // A ship that is struck here is struck anyway, so the search is valued as if none is. The
    // floor keeps a near-certain lead from blowing up the estimate's error.
    double ifNoLead = 1 / Math.max(1 - lead[at], 0.05);
    double scale = perSearch * ifNoLead;
    double found = search[at] * scale;
    double alone = indispensable[at] * perIndispensable * ifNoLead;
    double struck = lead[at] * perLead;
    // From 1 on an empty board down to -1 on a full one.
    double early = 2 * openness - 1;
    int depth = Berth.at(cell).depth();
    return new double[] {
      ofShortest[at] * scale,
      ofNext[at] * scale,
      ofLonger[at] * scale,
      found * found,
      ofShortest[at] * scale * lattice[at],
      (ofNext[at] + ofLonger[at]) * scale * lattice[at],
      ofNext[at] * scale * nextLattice[at],
      alone,
      indispensableToNext[at] * scale * 2,
      alone * early,
      perSearch > 0 ? plan.includes(at) : 0,
      depth == 0 ? found : 0,
      depth == 0 ? found * early : 0,
      depth == 1 ? found : 0,
      depth > 2 ? found * early : 0,
      Math.min(across[at], search[at] - across[at]) * scale,
      found * searchAround(SIDES[at]),
      found * searchAround(CORNERS[at]),
      struck,
      lead[at] * 2,
      struck * struck,
      sinks[at] * perLead,
      shared[at] * perLead,
      byLength[at] * perLead,
      bestLead * found * 2,
      struck * found,
      struck * found * lattice[at],
      struck * ofNext[at] * scale * nextLattice[at],
      struck * alone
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

  private static int[][] neighbours(Function<Berth, CellSet> around) {
    return Arrays.stream(Berth.ofLength(1))
        .map(cell -> around.apply(cell).toList().stream().mapToInt(Cell::index).toArray())
        .toArray(int[][]::new);
  }
}
