package dev.wardroom.bot;

import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.SeatView;
import dev.wardroom.rules.ShipType;
import dev.wardroom.rules.Shot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a player knows of the opponent's board from their own shots. Immutable. */
final class TrackingGrid {
  private static final CellSet[] DIAGONALS =
      Arrays.stream(ShipPosition.ofLength(1))
          .map(cell -> cell.surroundings.minus(cell.sides))
          .toArray(CellSet[]::new);

  final Ruleset ruleset;
  final List<Shot> shots;
  final CellSet fired;

  /** Hits on ships that are still afloat. */
  final CellSet hits;

  /** Cells that cannot hold a ship that is still afloat. */
  final CellSet ruledOut;

  /** Cells that are neither fired at nor {@link #ruledOut}. */
  final CellSet open;

  final List<ShipPosition> sunkShips = new ArrayList<>();
  private final int[] afloatByLength = new int[ShipPosition.MAX_LENGTH + 1];

  TrackingGrid(Ruleset ruleset, List<Shot> shots) {
    this.ruleset = ruleset;
    this.shots = shots;
    ruleset.fleet().forEach(hull -> afloatByLength[hull.length()]++);
    CellSet tried = CellSet.EMPTY;
    CellSet empty = CellSet.EMPTY;
    for (Shot shot : shots) {
      tried = tried.with(shot.cell());
      Placement sunk = shot.ship();
      if (sunk != null) {
        ShipPosition sunkShip = ShipPosition.of(sunk, lengthOf(sunk.type()));
        sunkShips.add(sunkShip);
        afloatByLength[sunkShip.length]--;
        empty = empty.union(sunkShip.cells);
        empty = ruleset.touching() ? empty : empty.union(sunkShip.surroundings);
      } else if (!shot.struck()) {
        empty = empty.with(shot.cell());
      } else if (!ruleset.touching()) {
        empty = empty.union(DIAGONALS[shot.cell().index()]);
      }
    }
    fired = tried;
    ruledOut = empty;
    hits = fired.minus(ruledOut);
    open = CellSet.ALL.minus(fired).minus(ruledOut);
  }

  static TrackingGrid of(SeatView view) {
    return new TrackingGrid(view.ruleset(), view.shots());
  }

  private int lengthOf(ShipType type) {
    for (Ruleset.Hull hull : ruleset.fleet()) {
      if (hull.type() == type) {
        return hull.length();
      }
    }
    throw new IllegalArgumentException("a " + ruleset.id() + " fleet has no " + type.id());
  }

  /** How many ships of this length are afloat. */
  int afloat(int length) {
    return afloatByLength[length];
  }

  int afloat() {
    return ruleset.fleet().size() - sunkShips.size();
  }

  /** The length of the shortest ship afloat, or the longest length if none is. */
  int shortest() {
    int length = 1;
    while (length < ShipPosition.MAX_LENGTH && afloat(length) == 0) {
      length++;
    }
    return length;
  }

  /**
   * Whether a ship that is still afloat could lie there. It needs a cell that has not been fired
   * at, since otherwise it would have sunk.
   */
  boolean allows(ShipPosition position) {
    return !position.cells.intersects(ruledOut)
        && position.cells.intersects(open)
        && (ruleset.touching() || !position.surroundings.intersects(hits));
  }

  int missesInARow() {
    int misses = 0;
    while (misses < shots.size() && !shots.get(shots.size() - 1 - misses).struck()) {
      misses++;
    }
    return misses;
  }
}
