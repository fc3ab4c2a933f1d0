package dev.wardroom.bot;

import dev.wardroom.rules.Ruleset;

/**
 * How likely each fleet is thought to be before the first shot: the product of a weight for each
 * ship's berth and one for each pair of ships that touch. Immutable.
 */
final class Prior {
  private static final double[] EVEN = Berth.ALL.stream().mapToDouble(berth -> 1).toArray();

  private final double[] byBerth;

  /** The weight of two ships that meet at a side, where two that lie apart weigh 1. */
  final double side;

  /** The same for two that meet only at a corner. */
  final double corner;

  Prior(double[] byBerth, double side, double corner) {
    this.byBerth = byBerth;
    this.side = side;
    this.corner = corner;
  }

  /** Every legal fleet is as likely as any other. */
  static Prior uniform(Ruleset ruleset) {
    double touching = ruleset.touching() ? 1 : 0;
    return new Prior(EVEN, touching, touching);
  }

  double weight(Berth berth) {
    return byBerth[berth.id];
  }

  boolean mindsTouching() {
    return side != 1 || corner != 1;
  }

  /** The weight of two ships lying as these do. */
  double together(Berth one, Berth other) {
    if (one.cells.intersects(other.cells)) {
      return 0;
    }
    if (!one.surroundings.intersects(other.cells)) {
      return 1;
    }
    return one.sides.intersects(other.cells) ? side : corner;
  }
}
