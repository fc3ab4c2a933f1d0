package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The chance that a ship lies in each position, given a prior and the shots so far. */
final class Posterior {
  private final TrackingGrid grid;
  private final PossiblePositions possible;
  private final double[] chances = new double[ShipPosition.ALL.size()];

  /** By length, how many ships afloat are expected to have no hit yet. */
  private final double[] unhitShips = new double[ShipPosition.MAX_LENGTH + 1];

  private Posterior(TrackingGrid grid, Prior prior, int budget, boolean crowding) {
    this.grid = grid;
    possible = new PossiblePositions(grid, prior, crowding);
    Arrays.setAll(unhitShips, grid::afloat);
    List<OccupancyTable> damagedShips = List.of();
    if (!grid.hits.isEmpty()) {
      HitCoverSearch.weigh(grid, prior, possible, budget, chances);
      possible.damaged.forEach(position -> unhitShips[position.length] -= chance(position));
      damagedShips = damagedOccupancies(prior);
    }
    for (int length = 1; length <= ShipPosition.MAX_LENGTH; length++) {
      weighUnhit(length, damagedShips);
      if (crowding) {
        applyCrowding(length);
      }
      normalise(length);
    }
  }

  /**
   * Accurate enough to show to players. It covers a few hits in every possible way, and samples
   * when there are many.
   */
  static Posterior precise(TrackingGrid grid, Prior prior) {
    return new Posterior(grid, prior, 1000, true);
  }

  /** Faster, and accurate enough to aim by. It ignores crowding unless ships may not touch. */
  static Posterior approximate(TrackingGrid grid, Prior prior) {
    return new Posterior(grid, prior, 100, !grid.ruleset.touching());
  }

  /** Positions with the same first hit exclude one another, so each such group is one ship. */
  private List<OccupancyTable> damagedOccupancies(Prior prior) {
    List<OccupancyTable> occupancies = new ArrayList<>();
    List<ShipPosition> rest = new ArrayList<>(possible.damaged);
    for (Cell hit : grid.hits.toList()) {
      List<ShipPosition> ship = new ArrayList<>(rest);
      ship.removeIf(position -> !position.cells.contains(hit) || chance(position) == 0);
      rest.removeIf(position -> position.cells.contains(hit));
      if (!ship.isEmpty()) {
        occupancies.add(new OccupancyTable(ship, chances, 1, prior));
      }
    }
    return occupancies;
  }

  private void weighUnhit(int length, List<OccupancyTable> damagedShips) {
    List<ShipPosition> positions = unhit(length);
    for (ShipPosition position : positions) {
      chances[position.id] = possible.weight(position);
    }
    for (OccupancyTable ship : damagedShips) {
      for (ShipPosition position : positions) {
        chances[position.id] *= ship.roomFor(position);
      }
    }
  }

  private void applyCrowding(int length) {
    List<ShipPosition> positions = unhit(length);
    for (int other = 1; other <= ShipPosition.MAX_LENGTH; other++) {
      for (int ship = other == length ? 1 : 0; ship < grid.afloat(other); ship++) {
        double isUnhit = unhitShips(other) / grid.afloat(other);
        for (ShipPosition position : positions) {
          chances[position.id] *= 1 - isUnhit * (1 - possible.room(other, position));
        }
      }
    }
  }

  private void normalise(int length) {
    List<ShipPosition> positions = unhit(length);
    double total = 0;
    for (ShipPosition position : positions) {
      total += chance(position);
    }
    double scale = total > 0 ? unhitShips(length) / total : 0;
    for (ShipPosition position : positions) {
      chances[position.id] *= scale;
    }
  }

  double chance(ShipPosition position) {
    return chances[position.id];
  }

  /** The possible positions that cover a hit. */
  List<ShipPosition> damaged() {
    return possible.damaged;
  }

  /** The possible positions of this length that cover no hit. */
  List<ShipPosition> unhit(int length) {
    return possible.unhit(length);
  }

  double unhitShips(int length) {
    return Math.max(unhitShips[length], 0);
  }

  /** By cell index, the chance that a ship afloat lies there. */
  double[] byCell() {
    double[] byCell = new double[Cell.COUNT];
    damaged().forEach(position -> position.addToCells(chance(position), byCell));
    for (int length = 1; length <= ShipPosition.MAX_LENGTH; length++) {
      unhit(length).forEach(position -> position.addToCells(chance(position), byCell));
    }
    return byCell;
  }
}
