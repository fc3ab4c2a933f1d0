package dev.wardroom.rules;

import java.util.Optional;

/** A ship that lies wholly on the board. A one-cell ship always lies across. */
public record Ship(Placement placement, CellSet cells, CellSet surroundings) {

  /** Returns the ship, or nothing if it would leave the board. */
  public static Optional<Ship> lay(Placement placement, int length) {
    Cell at = placement.at();
    boolean across = length == 1 || placement.direction() == Direction.ACROSS;
    int right = at.column() + (across ? length - 1 : 0);
    int bottom = at.row() + (across ? 0 : length - 1);
    if (right >= Cell.SIDE || bottom >= Cell.SIDE) {
      return Optional.empty();
    }
    CellSet cells = rectangle(at.column(), at.row(), right, bottom);
    return Optional.of(
        new Ship(
            new Placement(placement.type(), at, across ? Direction.ACROSS : Direction.DOWN),
            cells,
            rectangle(at.column() - 1, at.row() - 1, right + 1, bottom + 1).minus(cells)));
  }

  private static CellSet rectangle(int left, int top, int right, int bottom) {
    CellSet cells = CellSet.EMPTY;
    for (int row = Math.max(top, 0); row <= Math.min(bottom, Cell.SIDE - 1); row++) {
      for (int column = Math.max(left, 0); column <= Math.min(right, Cell.SIDE - 1); column++) {
        cells = cells.with(Cell.at(column, row));
      }
    }
    return cells;
  }

  public ShipType type() {
    return placement.type();
  }

  public int length() {
    return cells.size();
  }

  /** Whether the ships meet at a side or a corner. */
  public boolean touches(Ship other) {
    return surroundings.intersects(other.cells);
  }
}
