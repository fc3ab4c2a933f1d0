package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import java.util.ArrayList;
import java.util.List;

/**
 * Searches the ways in which the ships afloat can cover all the hits, and so finds the chance of
 * each position of a damaged ship.
 *
 * <p>Scattered hits can be covered in millions of ways, so the search uses importance sampling. A
 * fixed budget is divided among the branches by their estimated weight. A branch whose share is
 * below 1 is followed only with that probability, and its weight is then divided by the share.
 */
final class HitCoverSearch {
  /** A rough estimate of how much a branch gains in weight by covering this many hits at once. */
  private static final double[] PRIORITY_BY_HITS_COVERED = {0, 1, 8, 64, 512};

  /** A budget large enough to follow every branch in any legal game. */
  private static final double MAX_BUDGET = 1e30;

  private final TrackingGrid grid;
  private final Prior prior;
  private final PossiblePositions possible;
  private final double[] chances;
  private final ShipPosition[][] overHit = new ShipPosition[Cell.COUNT][];
  private final int[] unplaced = new int[ShipPosition.MAX_LENGTH + 1];
  private final double[] weightByLength = new double[ShipPosition.MAX_LENGTH + 1];
  private final ShipPosition[] placed;
  // A fixed seed makes the result depend on the grid alone.
  private final Dice dice = new Dice(0);
  private double total;

  private HitCoverSearch(
      TrackingGrid grid, Prior prior, PossiblePositions possible, double[] chances) {
    this.grid = grid;
    this.prior = prior;
    this.possible = possible;
    this.chances = chances;
    placed = new ShipPosition[grid.afloat()];
    for (int length = 1; length <= ShipPosition.MAX_LENGTH; length++) {
      unplaced[length] = grid.afloat(length);
      weightByLength[length] = possible.total(length);
    }
    for (ShipPosition position : possible.damaged) {
      weightByLength[position.length] += possible.weight(position);
    }
    for (Cell hit : grid.hits.toList()) {
      List<ShipPosition> positions = new ArrayList<>(possible.damaged);
      positions.removeIf(position -> !position.cells.contains(hit));
      overHit[hit.index()] = positions.toArray(new ShipPosition[0]);
    }
  }

  /** Writes into {@code chances}, by position id, the chance of each position that covers a hit. */
  static void weigh(
      TrackingGrid grid, Prior prior, PossiblePositions possible, int budget, double[] chances) {
    HitCoverSearch search = new HitCoverSearch(grid, prior, possible, chances);
    // All the sampled branches may be dead ends. If so, try again with a larger budget.
    for (double tried = budget; search.total == 0; tried *= 8) {
      if (tried > MAX_BUDGET) {
        throw new IllegalArgumentException("no legal fleet gives these results");
      }
      search.cover(grid.hits, 0, 1, tried);
    }
    for (ShipPosition position : possible.damaged) {
      chances[position.id] /= search.total;
    }
  }

  private void cover(CellSet hits, int depth, double weight, double budget) {
    if (hits.isEmpty()) {
      count(depth, weight);
      return;
    }
    if (hits.size() > maxCoverableHits()) {
      return;
    }
    ShipPosition[] positions = overHit[first(hits)];
    double[] fits = new double[positions.length];
    double totalPriority = 0;
    for (int option = 0; option < positions.length; option++) {
      fits[option] = fit(positions[option], depth);
      totalPriority += fits[option] * priority(positions[option]);
    }
    double accumulated = dice.fraction();
    for (int option = 0; option < positions.length; option++) {
      if (fits[option] == 0) {
        continue;
      }
      ShipPosition position = positions[option];
      double share = budget * fits[option] * priority(position) / totalPriority;
      double followChance = Math.min(share, 1);
      accumulated += followChance;
      if (accumulated >= 1) {
        accumulated -= 1;
        placed[depth] = position;
        unplaced[position.length]--;
        cover(
            hits.minus(position.cells),
            depth + 1,
            weight * fits[option] / followChance,
            share / followChance);
        unplaced[position.length]++;
      }
    }
  }

  private static int first(CellSet cells) {
    return cells.low() != 0
        ? Long.numberOfTrailingZeros(cells.low())
        : Long.SIZE + Long.numberOfTrailingZeros(cells.high());
  }

  private int maxCoverableHits() {
    int hits = 0;
    for (int length = 2; length <= ShipPosition.MAX_LENGTH; length++) {
      hits += unplaced[length] * (length - 1);
    }
    return hits;
  }

  private double fit(ShipPosition position, int depth) {
    double fit = unplaced[position.length] * possible.weight(position);
    for (int ship = 0; ship < depth && fit > 0; ship++) {
      fit *= prior.pairWeight(position, placed[ship]);
    }
    return fit;
  }

  private double priority(ShipPosition position) {
    return PRIORITY_BY_HITS_COVERED[position.cells.intersection(grid.hits).size()]
        / weightByLength[position.length];
  }

  /** Adds one way to cover the hits, weighted by the ways to place the unhit ships around it. */
  private void count(int depth, double weight) {
    double fleets = weight * possible.ways(unplaced);
    for (int length = 1; length <= ShipPosition.MAX_LENGTH; length++) {
      if (unplaced[length] > 0) {
        double room = 1;
        for (int ship = 0; ship < depth; ship++) {
          room *= possible.room(length, placed[ship]);
        }
        for (int ship = 0; ship < unplaced[length]; ship++) {
          fleets *= room;
        }
      }
    }
    total += fleets;
    for (int ship = 0; ship < depth; ship++) {
      chances[placed[ship].id] += fleets;
    }
  }
}
