package dev.wardroom.rules;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One square of the board. {@code index} counts row by row from A1 (0) to J10 (99). */
public record Cell(int index) {
  public static final int SIDE = 10;
  public static final int COUNT = SIDE * SIDE;

  private static final List<Cell> ALL = IntStream.range(0, COUNT).mapToObj(Cell::new).toList();
  private static final List<String> NAMES =
      ALL.stream().map(cell -> (char) ('A' + cell.column()) + "" + (cell.row() + 1)).toList();
  private static final Map<String, Cell> BY_NAME =
      ALL.stream().collect(Collectors.toUnmodifiableMap(Cell::toString, cell -> cell));

  public Cell {
    Objects.checkIndex(index, COUNT);
  }

  public static Cell of(int index) {
    return ALL.get(index);
  }

  public static Cell at(int column, int row) {
    return of(row * SIDE + Objects.checkIndex(column, SIDE));
  }

  /** Reads a name such as {@code B7}, in either case and with any space around it. */
  public static Optional<Cell> parse(String name) {
    String stripped = name.strip();
    // Not toUpperCase, which would take the dotless Turkish i for column I.
    if (!stripped.isEmpty() && stripped.charAt(0) >= 'a' && stripped.charAt(0) <= 'z') {
      stripped = (char) (stripped.charAt(0) - 'a' + 'A') + stripped.substring(1);
    }
    return Optional.ofNullable(BY_NAME.get(stripped));
  }

  public int column() {
    return index % SIDE;
  }

  public int row() {
    return index / SIDE;
  }

  @Override
  public String toString() {
    return NAMES.get(index);
  }
}
