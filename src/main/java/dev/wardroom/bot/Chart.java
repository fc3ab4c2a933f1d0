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

/** What a seat's shots have shown of the enemy's waters. It does not change once made. */
final class Chart {
  private static final CellSet[] DIAGONALS =
      Arrays.stream(Berth.ofLength(1))
          .map(cell -> cell.surroundings.minus(cell.sides))
          .toArray(CellSet[]::new);

  final Ruleset ruleset;
  final List<Shot> shots;
  final CellSet fired;

  /** Hits on ships that are still afloat. */
  final CellSet hits;

  /** Cells where no ship afloat can lie. */
  final CellSet clear;

  /** Cells that are neither fired at nor {@link #clear}. */
  final CellSet open;

  final List<Berth> wrecks = new ArrayList<>();
  private final int[] afloatByLength = new int[Berth.MAX_LENGTH + 1];

  Chart(Ruleset ruleset, List<Shot> shots) {
    this.ruleset = ruleset;
    this.shots = shots;
    ruleset.fleet().forEach(hull -> afloatByLength[hull.length()]++);
    CellSet tried = CellSet.EMPTY;
    CellSet empty = CellSet.EMPTY;
    for (Shot shot : shots) {
      tried = tried.with(shot.cell());
      Placement sunk = shot.ship();
      if (sunk != null) {
        Berth wreck = Berth.of(sunk, lengthOf(sunk.type()));
        wrecks.add(wreck);
        afloatByLength[wreck.length]--;
        empty = empty.union(wreck.cells);
        empty = ruleset.touching() ? empty : empty.union(wreck.surroundings);
      } else if (!shot.struck()) {
        empty = empty.with(shot.cell());
      } else if (!ruleset.touching()) {
        empty = empty.union(DIAGONALS[shot.cell().index()]);
      }
    }
    fired = tried;
    clear = empty;
    hits = fired.minus(clear);
    open = CellSet.ALL.minus(fired).minus(clear);
  }

  static Chart of(SeatView view) {
    return new Chart(view.ruleset(), view.shots());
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
    return ruleset.fleet().size() - wrecks.size();
  }

  /** The length of the shortest ship afloat, or the longest length if none is. */
  int shortest() {
    int length = 1;
    while (length < Berth.MAX_LENGTH && afloat(length) == 0) {
      length++;
    }
    return length;
  }

  /** Whether a ship afloat could lie there. One that was hit in every cell would have sunk. */
  boolean allows(Berth berth) {
    return !berth.cells.intersects(clear)
        && berth.cells.intersects(open)
        && (ruleset.touching() || !berth.surroundings.intersects(hits));
  }

  int missesInARow() {
    int misses = 0;
    while (misses < shots.size() && !shots.get(shots.size() - 1 - misses).struck()) {
      misses++;
    }
    return misses;
  }
}
