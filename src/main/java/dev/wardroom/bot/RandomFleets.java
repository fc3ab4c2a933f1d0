package dev.wardroom.bot;

import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Ruleset;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Draws fleets at random. */
final class RandomFleets {
  private RandomFleets() {}

  /**
   * Draws a fleet with a probability proportional to the product of its positions' weights, each
   * from 0 to 1. If two ships collide it starts again, because redrawing only the last ship would
   * make some fleets likelier than others.
   */
  static Fleet of(
      Ruleset ruleset, ToDoubleFunction<ShipPosition> weight, boolean mayTouch, Dice dice) {
    List<Ruleset.Hull> hulls = ruleset.fleet();
    ShipPosition[] positions = new ShipPosition[hulls.size()];
    CellSet taken = CellSet.EMPTY;
    int placed = 0;
    while (placed < positions.length) {
      ShipPosition position = drawPosition(hulls.get(placed).length(), weight, dice);
      if (position.cells.intersects(taken)
          || (!mayTouch && position.surroundings.intersects(taken))) {
        taken = CellSet.EMPTY;
        placed = 0;
      } else {
        taken = taken.union(position.cells);
        positions[placed++] = position;
      }
    }
    List<Placement> placements =
        IntStream.range(0, positions.length)
            .mapToObj(ship -> positions[ship].place(hulls.get(ship).type()))
            .toList();
    return Fleet.arrange(ruleset, placements).orThrow();
  }

  private static ShipPosition drawPosition(
      int length, ToDoubleFunction<ShipPosition> weight, Dice dice) {
    ShipPosition[] positions = ShipPosition.ofLength(length);
    while (true) {
      ShipPosition position = positions[dice.below(positions.length)];
      if (dice.fraction() < weight.applyAsDouble(position)) {
        return position;
      }
    }
  }
}
