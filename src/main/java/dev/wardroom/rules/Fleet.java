package dev.wardroom.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A legal arrangement of all of a ruleset's ships. Equal fleets list their ships in one order. */
public final class Fleet {
  private static final Comparator<Ship> ORDER =
      Comparator.comparing(Ship::type).thenComparingInt(ship -> ship.placement().at().index());

  private final List<Ship> ships;
  private final CellSet cells;

  private Fleet(List<Ship> ships) {
    this.ships = ships.stream().sorted(ORDER).toList();
    this.cells = ships.stream().map(Ship::cells).reduce(CellSet.EMPTY, CellSet::union);
  }

  /** Returns the fleet, or a refusal that names the first ship at fault. */
  public static Outcome<Fleet> arrange(Ruleset ruleset, List<Placement> placements) {
    List<Ruleset.Hull> unplaced = new ArrayList<>(ruleset.fleet());
    List<Ship> ships = new ArrayList<>();
    for (Placement placement : placements) {
      ShipType type = placement.type();
      Optional<Ruleset.Hull> hull = unplaced.stream().filter(each -> each.type() == type).findAny();
      if (hull.isEmpty()) {
        long allowed = ruleset.fleet().stream().filter(each -> each.type() == type).count();
        return Outcome.refused(
            Refusal.Code.ILLEGAL_FLEET,
            "surplus-ship",
            "The {ship} at {cell} is one too many: a {ruleset} fleet has {count}.",
            type,
            placement.at(),
            ruleset,
            allowed);
      }
      unplaced.remove(hull.get());
      Optional<Ship> ship = Ship.lay(placement, hull.get().length());
      if (ship.isEmpty()) {
        return Outcome.refused(
            Refusal.Code.ILLEGAL_FLEET,
            "leaves-grid",
            "The {ship} at {cell} leaves the grid.",
            type,
            placement.at());
      }
      for (Ship other : ships) {
        if (other.cells().intersects(ship.get().cells())) {
          return Outcome.refused(
              Refusal.Code.ILLEGAL_FLEET,
              "overlaps",
              "The {ship} at {cell} overlaps the {otherShip} at {otherCell}.",
              type,
              placement.at(),
              other.type(),
              other.placement().at());
        }
        if (!ruleset.touching() && other.touches(ship.get())) {
          return Outcome.refused(
              Refusal.Code.ILLEGAL_FLEET,
              "touches",
              "The {ship} at {cell} touches the {otherShip} at {otherCell}.",
              type,
              placement.at(),
              other.type(),
              other.placement().at());
        }
      }
      ships.add(ship.get());
    }
    if (!unplaced.isEmpty()) {
      return Outcome.refused(
          Refusal.Code.ILLEGAL_FLEET,
          "missing-ship",
          "The fleet lacks a {ship}.",
          unplaced.get(0).type());
    }
    return Outcome.of(new Fleet(ships));
  }

  /** The ships, in the order of {@link Ruleset#fleet()}. */
  public List<Ship> ships() {
    return ships;
  }

  public List<Placement> placements() {
    return ships.stream().map(Ship::placement).toList();
  }

  public CellSet cells() {
    return cells;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fleet fleet && ships.equals(fleet.ships);
  }

  @Override
  public int hashCode() {
    return ships.hashCode();
  }

  /** The form that commitments hash: every ship, in ASCII order, joined by commas. */
  @Override
  public String toString() {
    return ships.stream()
        .map(ship -> ship.placement().toString())
        .sorted()
        .collect(Collectors.joining(","));
  }
}
