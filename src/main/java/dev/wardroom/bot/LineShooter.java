package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import java.util.List;

/** Plays as most people do: finds a ship, probes around the hit, and follows the line. */
final class LineShooter implements Shooter {
  private final boolean onLattice;

  /** With {@code onLattice}, it searches only on a lattice spaced for the shortest ship afloat. */
  LineShooter(boolean onLattice) {
    this.onLattice = onLattice;
  }

  @Override
  public void fill(Volley volley, TrackingGrid grid, Dice dice) {
    while (!volley.isFull()) {
      CellSet choices = volley.choices();
      CellSet followUps = endsOfLongestLine(grid.hits, choices);
      if (followUps.isEmpty()) {
        volley.add(dice.pick(onLattice ? smallestLattice(grid, choices, dice) : choices), false);
      } else {
        volley.add(dice.pick(followUps), true);
      }
    }
  }

  /**
   * The cells that would extend the longest line of hits that can still grow. A single hit can grow
   * in all four directions. So can each hit of a line that is blocked at both ends, since those
   * hits belong to ships that lie side by side.
   */
  private static CellSet endsOfLongestLine(CellSet hits, CellSet choices) {
    CellSet ends = CellSet.EMPTY;
    int longest = 1;
    for (Cell hit : hits.toList()) {
      for (Cell next : ShipPosition.at(hit).sides.intersection(choices).toList()) {
        int length = lineLength(hits, hit, hit.column() - next.column(), hit.row() - next.row());
        if (length > longest) {
          longest = length;
          ends = CellSet.EMPTY;
        }
        if (length == longest) {
          ends = ends.with(next);
        }
      }
    }
    return ends;
  }

  private static int lineLength(CellSet hits, Cell from, int rightwards, int downwards) {
    int length = 0;
    int column = from.column();
    int row = from.row();
    while (Math.min(column, row) >= 0
        && Math.max(column, row) < Cell.SIDE
        && hits.contains(Cell.at(column, row))) {
      length++;
      column += rightwards;
      row += downwards;
    }
    return length;
  }

  /** The remaining cells of the lattice that has the fewest left. */
  private static CellSet smallestLattice(TrackingGrid grid, CellSet choices, Dice dice) {
    // No lattice can find every one-cell boat, so the longer ships are searched for first.
    int spacing = 2;
    while (spacing <= ShipPosition.MAX_LENGTH && grid.afloat(spacing) == 0) {
      spacing++;
    }
    if (spacing > ShipPosition.MAX_LENGTH) {
      return choices;
    }
    List<CellSet> lattices = Lattices.spaced(spacing);
    int first = dice.below(lattices.size());
    CellSet smallest = choices;
    for (int offset = 0; offset < lattices.size(); offset++) {
      CellSet rest = lattices.get((first + offset) % lattices.size()).intersection(choices);
      if (!rest.isEmpty() && rest.size() < smallest.size()) {
        smallest = rest;
      }
    }
    return smallest;
  }
}
