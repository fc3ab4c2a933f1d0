package dev.wardroom.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One player's board: their fleet, and the cells that the opponent has fired at. */
public record Board(Fleet fleet, CellSet fired) {

  public static Board of(Fleet fleet) {
    return new Board(fleet, CellSet.EMPTY);
  }

  /** What a shot at this cell would do. */
  public Shot resolve(Cell cell, Shot.@Nullable Mode mode) {
    for (Ship ship : fleet.cells().contains(cell) ? fleet.ships() : List.<Ship>of()) {
      if (ship.cells().contains(cell)) {
        return fired.with(cell).containsAll(ship.cells())
            ? new Shot(cell, Shot.Result.SUNK, ship.placement(), mode)
            : new Shot(cell, Shot.Result.HIT, null, mode);
      }
    }
    return new Shot(cell, Shot.Result.MISS, null, mode);
  }

  public Board after(Cell shot) {
    return new Board(fleet, fired.with(shot));
  }

  /** The number of ships that are not sunk. */
  public int afloat() {
    return (int) fleet.ships().stream().filter(ship -> !fired.containsAll(ship.cells())).count();
  }

  public boolean allSunk() {
    return fired.containsAll(fleet.cells());
  }
}
