package dev.wardroom.tournament.format;

import java.util.ArrayList;
import java.util.List;

/** Everybody meets everybody, by FIDE's Berger tables. The first move takes the place of White. */
public final class RoundRobin {
  private RoundRobin() {}

  public static int rounds(int entrants, int cycles) {
    return (entrants + entrants % 2 - 1) * cycles;
  }

  /** The pairs of a round, which counts from 1. An odd field has one bye in each. */
  public static List<Pair> pair(List<String> seeded, int round, int cycles) {
    int length = rounds(seeded.size(), 1);
    boolean returning = round > length;
    int row = returning ? round - length : round;
    // FIDE swaps the last two rounds of the first cycle, or some would begin three in a row.
    if (cycles == 2 && !returning && length > 1 && row >= length - 1) {
      row = 2 * length - 1 - row;
    }
    // The highest number meets the pivot, and the others pair off on either side of the pivot.
    int pivot = row % 2 == 1 ? row / 2 : (row + length) / 2;
    List<Pair> pairs = new ArrayList<>();
    if (seeded.size() % 2 == 0) {
      pairs.add(ordered(0, seeded.get(pivot), seeded.get(length), (row % 2 == 0) != returning));
    }
    for (int step = 1; step <= length / 2; step++) {
      String above = seeded.get((pivot + step) % length);
      String below = seeded.get(Math.floorMod(pivot - step, length));
      pairs.add(ordered(pairs.size(), above, below, returning));
    }
    if (seeded.size() % 2 == 1) {
      pairs.add(new Pair(pairs.size(), seeded.get(pivot), null));
    }
    return pairs;
  }

  private static Pair ordered(int board, String one, String other, boolean reversed) {
    return reversed ? new Pair(board, other, one) : new Pair(board, one, other);
  }
}
