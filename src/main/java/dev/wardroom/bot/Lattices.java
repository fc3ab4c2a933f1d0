package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Search patterns of evenly spaced diagonals, such as a checkerboard for a spacing of 2. A ship at
 * least as long as the spacing always covers a cell of the pattern.
 */
final class Lattices {
  private static final List<List<CellSet>> BY_SPACING =
      IntStream.rangeClosed(1, ShipPosition.MAX_LENGTH).mapToObj(Lattices::draw).toList();

  private Lattices() {}

  static List<CellSet> spaced(int spacing) {
    return BY_SPACING.get(spacing - 1);
  }

  private static List<CellSet> draw(int spacing) {
    List<CellSet> lattices = new ArrayList<>();
    for (int slope : new int[] {1, -1}) {
      for (int offset = 0; offset < spacing; offset++) {
        CellSet lattice = CellSet.EMPTY;
        for (Cell cell : CellSet.ALL.toList()) {
          if (Math.floorMod(cell.column() + slope * cell.row(), spacing) == offset) {
            lattice = lattice.with(cell);
          }
        }
        lattices.add(lattice);
      }
    }
    return lattices.stream().distinct().toList();
  }
}
