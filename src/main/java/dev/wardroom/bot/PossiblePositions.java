package dev.wardroom.bot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The positions that are still possible for the ships afloat, and how much the unhit ships get in
 * each other's way ("crowding"). Crowding is exact for two ships. For more, each pair of ships is
 * treated as independent.
 */
final class PossiblePositions {
  private static final int LENGTHS = ShipPosition.MAX_LENGTH + 1;

  /** The possible positions that cover a hit. */
  final List<ShipPosition> damaged = new ArrayList<>();

  private final TrackingGrid grid;
  private final List<List<ShipPosition>> unhit = new ArrayList<>();
  private final double[] weights = new double[ShipPosition.ALL.size()];
  private final double[] totals = new double[LENGTHS];
  private final @Nullable OccupancyTable[] occupancies = new OccupancyTable[LENGTHS];
  private final double[][] roomForLength = new double[LENGTHS][LENGTHS];
  private final Prior prior;

  /** Without {@code crowding}, unhit ships are assumed never to block a position. */
  PossiblePositions(TrackingGrid grid, Prior prior, boolean crowding) {
    this.grid = grid;
    this.prior = prior;
    for (int length = 0; length < LENGTHS; length++) {
      Arrays.fill(roomForLength[length], 1);
      unhit.add(grid.afloat(length) == 0 ? List.of() : findPossible(length));
      if (crowding && totals[length] > 0 && grid.afloat() > 1) {
        occupancies[length] = new OccupancyTable(unhit(length), weights, 1 / totals[length], prior);
      }
    }
    if (crowding && !grid.hits.isEmpty()) {
      measurePairs();
    }
  }

  private List<ShipPosition> findPossible(int length) {
    List<ShipPosition> positions = new ArrayList<>(ShipPosition.ofLength(length).length);
    for (ShipPosition position : ShipPosition.ofLength(length)) {
      if (!grid.allows(position)) {
        continue;
      }
      double weight = prior.weight(position);
      if (prior.weighsTouching()) {
        for (ShipPosition sunkShip : grid.sunkShips) {
          weight *= prior.pairWeight(position, sunkShip);
        }
      }
      weights[position.id] = weight;
      if (position.cells.intersects(grid.hits)) {
        damaged.add(position);
      } else {
        positions.add(position);
        totals[length] += weight;
      }
    }
    return positions;
  }

  private void measurePairs() {
    for (int length = 1; length < LENGTHS; length++) {
      for (int other = 1; other <= length; other++) {
        if (totals[length] > 0 && grid.afloat(other) > (other == length ? 1 : 0)) {
          double room = 0;
          for (ShipPosition position : unhit(length)) {
            room += weight(position) * room(other, position);
          }
          roomForLength[length][other] = room / totals[length];
        }
      }
    }
  }

  /** The possible positions of this length that cover no hit. */
  List<ShipPosition> unhit(int length) {
    return unhit.get(length);
  }

  /** The prior's weight for the position, given where the sunk ships lie. */
  double weight(ShipPosition position) {
    return weights[position.id];
  }

  /** The weight of all {@link #unhit} positions of this length. */
  double total(int length) {
    return totals[length];
  }

  /** How likely an unhit ship of this length is to leave the position free. */
  double room(int length, ShipPosition position) {
    OccupancyTable occupancy = occupancies[length];
    return occupancy == null ? 1 : occupancy.roomFor(position);
  }

  /** The total weight of all ways to place unhit ships. {@code ships} counts them by length. */
  double ways(int[] ships) {
    double ways = 1;
    for (int length = 1; length < LENGTHS; length++) {
      for (int ship = 0; ship < ships[length]; ship++) {
        ways *= totals[length];
        for (int other = 1; other <= length; other++) {
          for (int pairs = other == length ? ship : ships[other]; pairs > 0; pairs--) {
            ways *= roomForLength[length][other];
          }
        }
      }
    }
    return ways;
  }
}
