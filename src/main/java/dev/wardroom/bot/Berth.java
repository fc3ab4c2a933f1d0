package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Direction;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Ship;
import dev.wardroom.rules.ShipType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A place where a ship of some length could lie. All 700 are made once, and shared. */
final class Berth {
  static final int MAX_LENGTH = 5;

  /** By {@link #id}: shortest first, then by first cell, then across before down. */
  static final List<Berth> ALL = layAll();

  private static final Berth[][] BY_LENGTH =
      IntStream.rangeClosed(0, MAX_LENGTH)
          .mapToObj(length -> ALL.stream().filter(b -> b.length == length).toArray(Berth[]::new))
          .toArray(Berth[][]::new);
  private static final Berth[][][] THROUGH =
      Arrays.stream(BY_LENGTH).map(Berth::byCell).toArray(Berth[][][]::new);
  private static final Map<CellSet, Berth> BY_CELLS =
      ALL.stream().collect(Collectors.toUnmodifiableMap(berth -> berth.cells, berth -> berth));

  final int id;
  final int length;
  final Direction direction;
  final int left;
  final int top;
  final int right;
  final int bottom;
  final CellSet cells;

  /** The indexes of {@link #cells}, for loops that add up weights. */
  final int[] indexes;

  /** The cells that meet it at a side or a corner. */
  final CellSet surroundings;

  /** The cells that meet it at a side. */
  final CellSet sides;

  private Berth(int id, Ship ship) {
    this.id = id;
    length = ship.length();
    direction = ship.placement().direction();
    cells = ship.cells();
    surroundings = ship.surroundings();
    indexes = cells.toList().stream().mapToInt(Cell::index).toArray();
    left = indexes[0] % Cell.SIDE;
    top = indexes[0] / Cell.SIDE;
    right = indexes[length - 1] % Cell.SIDE;
    bottom = indexes[length - 1] / Cell.SIDE;
    sides = CellSet.of(surroundings.toList().stream().filter(this::isAbreast).toList());
  }

  private boolean isAbreast(Cell cell) {
    return (cell.column() >= left && cell.column() <= right)
        || (cell.row() >= top && cell.row() <= bottom);
  }

  private static List<Berth> layAll() {
    List<Berth> berths = new ArrayList<>();
    for (int length = 1; length <= MAX_LENGTH; length++) {
      for (Cell at : CellSet.ALL.toList()) {
        for (Direction direction : Direction.values()) {
          // Any type will do: only the cells are kept.
          Ship.lay(new Placement(ShipType.BOAT, at, direction), length)
              .filter(ship -> ship.placement().direction() == direction)
              .ifPresent(ship -> berths.add(new Berth(berths.size(), ship)));
        }
      }
    }
    return List.copyOf(berths);
  }

  private static Berth[][] byCell(Berth[] berths) {
    return CellSet.ALL.toList().stream()
        .map(
            cell -> Arrays.stream(berths).filter(b -> b.cells.contains(cell)).toArray(Berth[]::new))
        .toArray(Berth[][]::new);
  }

  /** The berths of this length over the cell with this index, which callers must not change. */
  static Berth[] through(int length, int index) {
    return THROUGH[length][index];
  }

  /** The one-cell berth, for what it knows of the cell's neighbours and the rim. */
  static Berth at(Cell cell) {
    return BY_LENGTH[1][cell.index()];
  }

  /** The shared array, which callers must not change. */
  static Berth[] ofLength(int length) {
    return BY_LENGTH[length];
  }

  static Berth of(Ship ship) {
    return Objects.requireNonNull(BY_CELLS.get(ship.cells()));
  }

  static Berth of(Placement placement, int length) {
    int step = placement.direction() == Direction.ACROSS ? 1 : Cell.SIDE;
    CellSet cells = CellSet.EMPTY;
    for (int part = 0; part < length; part++) {
      cells = cells.with(Cell.of(placement.at().index() + part * step));
    }
    return Objects.requireNonNull(BY_CELLS.get(cells));
  }

  Placement place(ShipType type) {
    return new Placement(type, Cell.of(indexes[0]), direction);
  }

  /** How many cells lie between the rim and its outermost cell. */
  int depth() {
    return Math.min(Math.min(left, top), Cell.SIDE - 1 - Math.max(right, bottom));
  }

  /** Whether every one of its cells is on the rim. */
  boolean hugsRim() {
    return right == 0 || bottom == 0 || left == Cell.SIDE - 1 || top == Cell.SIDE - 1;
  }

  /** Adds the weight to each of its cells. */
  void spread(double weight, double[] byCell) {
    for (int index : indexes) {
      byCell[index] += weight;
    }
  }
}
