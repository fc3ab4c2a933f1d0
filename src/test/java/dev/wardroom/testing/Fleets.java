package dev.wardroom.testing;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Direction;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Ship;
import dev.wardroom.rules.ShipType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Fleets for tests. */
public final class Fleets {
  private Fleets() {}

  /** A legal fleet for any ruleset: the ships one after another along every second row. */
  public static Fleet inRows(Ruleset ruleset) {
    List<Placement> ships = new ArrayList<>();
    int column = 0;
    int row = 0;
    for (Ruleset.Hull hull : ruleset.fleet()) {
      if (column + hull.length() > Cell.SIDE) {
        column = 0;
        row += 2;
      }
      ships.add(new Placement(hull.type(), Cell.at(column, row), Direction.ACROSS));
      column += hull.length() + 1;
    }
    return Fleet.arrange(ruleset, ships).orThrow();
  }

  /** Some legal fleet; not a uniform draw. */
  public static Fleet random(Ruleset ruleset, Random random) {
    List<Ship> ships = new ArrayList<>();
    for (int tries = 0; ships.size() < ruleset.fleet().size(); tries++) {
      if (tries > 1000) {
        return random(ruleset, random);
      }
      Ruleset.Hull hull = ruleset.fleet().get(ships.size());
      Ship.lay(
              new Placement(
                  hull.type(),
                  Cell.of(random.nextInt(Cell.COUNT)),
                  random.nextBoolean() ? Direction.ACROSS : Direction.DOWN),
              hull.length())
          .filter(
              ship ->
                  ships.stream()
                      .noneMatch(
                          other ->
                              other.cells().intersects(ship.cells())
                                  || (!ruleset.touching() && other.touches(ship))))
          .ifPresent(ships::add);
    }
    return Fleet.arrange(ruleset, ships.stream().map(Ship::placement).toList()).orThrow();
  }

  /** Reads ships written as commitments write them, such as {@code carrier:A1:across}. */
  public static List<Placement> placements(String ships) {
    return Stream.of(ships.split(","))
        .map(ship -> ship.strip().split(":", 3))
        .map(
            parts ->
                new Placement(
                    Named.find(ShipType.class, parts[0]).orElseThrow(),
                    Cell.parse(parts[1]).orElseThrow(),
                    Named.find(Direction.class, parts[2]).orElseThrow()))
        .toList();
  }

  /** Every cell, the fleet's own first if {@code hitting} and otherwise last. */
  public static List<String> targets(Fleet fleet, boolean hitting) {
    return CellSet.ALL.toList().stream()
        .sorted(Comparator.comparing(cell -> fleet.cells().contains(cell) != hitting))
        .map(Cell::toString)
        .toList();
  }
}
