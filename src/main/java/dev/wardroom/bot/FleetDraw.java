package dev.wardroom.bot;

import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Ruleset;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Draws fleets at random. */
final class FleetDraw {
  private FleetDraw() {}

  /**
   * Draws a fleet in proportion to the product of its berths' weights, each from 0 to 1. A clash
   * throws the whole fleet away: moving only the last ship would favour some fleets over others.
   */
  static Fleet of(Ruleset ruleset, ToDoubleFunction<Berth> weight, boolean mayTouch, Dice dice) {
    List<Ruleset.Hull> hulls = ruleset.fleet();
    Berth[] berths = new Berth[hulls.size()];
    CellSet taken = CellSet.EMPTY;
    int placed = 0;
    while (placed < berths.length) {
      Berth berth = drawBerth(hulls.get(placed).length(), weight, dice);
      if (berth.cells.intersects(taken) || (!mayTouch && berth.surroundings.intersects(taken))) {
        taken = CellSet.EMPTY;
        placed = 0;
      } else {
        taken = taken.union(berth.cells);
        berths[placed++] = berth;
      }
    }
    List<Placement> placements =
        IntStream.range(0, berths.length)
            .mapToObj(ship -> berths[ship].place(hulls.get(ship).type()))
            .toList();
    return Fleet.arrange(ruleset, placements).orThrow();
  }

  private static Berth drawBerth(int length, ToDoubleFunction<Berth> weight, Dice dice) {
    Berth[] berths = Berth.ofLength(length);
    while (true) {
      Berth berth = berths[dice.below(berths.length)];
      if (dice.fraction() < weight.applyAsDouble(berth)) {
        return berth;
      }
    }
  }
}
