package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import java.util.List;

/**
 * Where one ship may lie, summed so that the room it leaves for any other berth takes constant
 * time: a berth meets a rectangle unless it starts after it or ends before it, in rows or columns.
 */
final class Footprint {
  /** The board, and a margin on each side for the surroundings of a berth on the rim. */
  private static final int WIDTH = Cell.SIDE + 3;

  // Each point holds four running sums: of the berths that have begun or ended by its column,
  // crossed with those that have begun or ended by its row.
  private static final int BEGUN = 0;
  private static final int ENDED_LEFT = 1;
  private static final int ENDED_ABOVE = 2;
  private static final int ENDED_BOTH = 3;
  private static final int SUMS = 4;

  private final double[] sums = new double[WIDTH * WIDTH * SUMS];
  private final Prior prior;

  /**
   * Of berths that exclude one another, with chances by id that {@code scale} brings to 1 or less.
   */
  Footprint(List<Berth> berths, double[] chances, double scale, Prior prior) {
    this.prior = prior;
    for (Berth berth : berths) {
      double chance = chances[berth.id] * scale;
      sums[point(berth.left, berth.top) + BEGUN] += chance;
      sums[point(berth.right + 1, berth.top) + ENDED_LEFT] += chance;
      sums[point(berth.left, berth.bottom + 1) + ENDED_ABOVE] += chance;
      sums[point(berth.right + 1, berth.bottom + 1) + ENDED_BOTH] += chance;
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

  /** The mean of {@link Prior#together} between this ship and the berth. */
  double roomFor(Berth berth) {
    double overlap = meeting(berth, 0, 0);
    double room = 1 - overlap;
    if (prior.mindsTouching()) {
      double side = meeting(berth, 1, 0) + meeting(berth, 0, 1) - 2 * overlap;
      double corner = meeting(berth, 1, 1) - side - overlap;
      room -= (1 - prior.side) * side + (1 - prior.corner) * corner;
    }
    // What is left of a certain clash is rounding error.
    return room < 1e-12 ? 0 : room;
  }

  /** The chance that the ship meets the berth, grown by these margins. */
  private double meeting(Berth berth, int wider, int taller) {
    int left = berth.left - wider;
    int right = berth.right + wider;
    int top = berth.top - taller;
    int bottom = berth.bottom + taller;
    return sums[point(right, bottom) + BEGUN]
        - sums[point(left, bottom) + ENDED_LEFT]
        - sums[point(right, top) + ENDED_ABOVE]
        + sums[point(left, top) + ENDED_BOTH];
  }
}
