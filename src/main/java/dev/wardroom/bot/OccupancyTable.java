package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import java.util.List;

/**
 * A summed-area table of one ship's possible positions. It gives in constant time the chance that
 * this ship is not in the way of another position. That works because two rectangles overlap unless
 * one starts after the other ends, in rows or in columns.
 */
final class OccupancyTable {
  /** The board's width, plus margins for the surroundings of a position on the edge. */
  private static final int WIDTH = Cell.SIDE + 3;

  // Each point has four prefix sums of chance: of the positions that have started or ended by its
  // column, combined with those that have started or ended by its row.
  private static final int BEGUN = 0;
  private static final int ENDED_LEFT = 1;
  private static final int ENDED_ABOVE = 2;
  private static final int ENDED_BOTH = 3;
  private static final int SUMS = 4;

  private final double[] sums = new double[WIDTH * WIDTH * SUMS];
  private final Prior prior;

  /**
   * Builds the table for one ship.
   *
   * @param positions the ship's possible positions, of which at most one is true
   * @param chances indexed by position id
   * @param scale a factor that brings the sum of these positions' chances to at most 1
   */
  OccupancyTable(List<ShipPosition> positions, double[] chances, double scale, Prior prior) {
    this.prior = prior;
    for (ShipPosition position : positions) {
      double chance = chances[position.id] * scale;
      sums[point(position.left, position.top) + BEGUN] += chance;
      sums[point(position.right + 1, position.top) + ENDED_LEFT] += chance;
      sums[point(position.left, position.bottom + 1) + ENDED_ABOVE] += chance;
      sums[point(position.right + 1, position.bottom + 1) + ENDED_BOTH] += chance;
    }
    for (int row = 0; row <= Cell.SIDE; row++) {
      for (int sum = 0; sum < SUMS; sum++) {
        double inRow = 0;
        for (int at = point(0, row) + sum; at < point(Cell.SIDE + 1, row); at += SUMS) {
          inRow += sums[at];
          sums[at] = inRow + sums[at - WIDTH * SUMS];
        }
      }
    }
  }

  private static int point(int column, int row) {
    return ((row + 1) * WIDTH + column + 1) * SUMS;
  }

  /** The expected {@link Prior#pairWeight} of this ship and a ship in the given position. */
  double roomFor(ShipPosition position) {
    double overlap = overlapChance(position, 0, 0);
    double room = 1 - overlap;
    if (prior.weighsTouching()) {
      double side = overlapChance(position, 1, 0) + overlapChance(position, 0, 1) - 2 * overlap;
      double corner = overlapChance(position, 1, 1) - side - overlap;
      room -= (1 - prior.side) * side + (1 - prior.corner) * corner;
    }
    // If a collision is certain, anything above 0 is rounding error.
    return room < 1e-12 ? 0 : room;
  }

  /** The chance that this ship overlaps the position, once that is enlarged by these margins. */
  private double overlapChance(ShipPosition position, int wider, int taller) {
    int left = position.left - wider;
    int right = position.right + wider;
    int top = position.top - taller;
    int bottom = position.bottom + taller;
    return sums[point(right, bottom) + BEGUN]
        - sums[point(left, bottom) + ENDED_LEFT]
        - sums[point(right, top) + ENDED_ABOVE]
        + sums[point(left, top) + ENDED_BOTH];
  }
}
