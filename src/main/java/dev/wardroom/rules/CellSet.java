package dev.wardroom.rules;

import java.util.ArrayList;
import java.util.List;

/** A set of cells as a bitboard: cells 0 to 63 are in {@code low}, 64 to 99 in {@code high}. */
public record CellSet(long low, long high) {
  public static final CellSet EMPTY = new CellSet(0, 0);
  public static final CellSet ALL = new CellSet(-1L, (1L << (Cell.COUNT - Long.SIZE)) - 1);

  public static CellSet of(Iterable<Cell> cells) {
    CellSet set = EMPTY;
    for (Cell cell : cells) {
      set = set.with(cell);
    }
    return set;
  }

  public CellSet with(Cell cell) {
    long bit = 1L << cell.index();
    return cell.index() < Long.SIZE ? new CellSet(low | bit, high) : new CellSet(low, high | bit);
  }

  public boolean contains(Cell cell) {
    return ((cell.index() < Long.SIZE ? low : high) & (1L << cell.index())) != 0;
  }

  public boolean containsAll(CellSet other) {
    return (other.low & ~low) == 0 && (other.high & ~high) == 0;
  }

  public boolean intersects(CellSet other) {
    return ((low & other.low) | (high & other.high)) != 0;
  }

  public CellSet union(CellSet other) {
    return new CellSet(low | other.low, high | other.high);
  }

  public CellSet intersection(CellSet other) {
    return new CellSet(low & other.low, high & other.high);
  }

  public CellSet minus(CellSet other) {
    return new CellSet(low & ~other.low, high & ~other.high);
  }

  public int size() {
    return Long.bitCount(low) + Long.bitCount(high);
  }

  public boolean isEmpty() {
    return (low | high) == 0;
  }

  /** The cells in index order. */
  public List<Cell> toList() {
    List<Cell> cells = new ArrayList<>(size());
    for (long rest = low; rest != 0; rest &= rest - 1) {
      cells.add(Cell.of(Long.numberOfTrailingZeros(rest)));
    }
    for (long rest = high; rest != 0; rest &= rest - 1) {
      cells.add(Cell.of(Long.SIZE + Long.numberOfTrailingZeros(rest)));
    }
    return cells;
  }
}
