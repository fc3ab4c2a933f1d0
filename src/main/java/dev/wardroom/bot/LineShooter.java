package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import java.util.List;

/** Plays as most people do: finds a ship, probes around the hit, and follows the line. */
final class LineShooter implements Shooter {
  private final boolean onLattice;

  /** Hunts anywhere, or only on a lattice that the shortest ship afloat cannot slip through. */
  LineShooter(boolean onLattice) {
    this.onLattice = onLattice;
  }

  @Override
  public void load(Volley volley, Chart chart, Dice dice) {
    while (!volley.isFull()) {
      CellSet choices = volley.choices();
      CellSet leads = endsOfLongestLine(chart.hits, choices);
      if (leads.isEmpty()) {
        volley.add(dice.pick(onLattice ? thinnestLattice(chart, choices, dice) : choices), false);
      } else {
        volley.add(dice.pick(leads), true);
      }
    }
  }

  /**
   * The cells that would extend the longest line of hits that can still grow. A lone hit is a line
   * in all four directions, and so is each hit of a line that is closed at both ends: ships that
   * lie side by side.
   */
  private static CellSet endsOfLongestLine(CellSet hits, CellSet choices) {
    CellSet ends = CellSet.EMPTY;
    int longest = 1;
    for (Cell hit : hits.toList()) {
      for (Cell next : Berth.at(hit).sides.intersection(choices).toList()) {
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

  /** What is left of the lattice that is nearest to done. */
  private static CellSet thinnestLattice(Chart chart, CellSet choices, Dice dice) {
    // Boats of one cell slip through every lattice, so the longer ships are hunted first.
    int spacing = 2;
    while (spacing <= Berth.MAX_LENGTH && chart.afloat(spacing) == 0) {
      spacing++;
    }
    if (spacing > Berth.MAX_LENGTH) {
      return choices;
    }
    List<CellSet> lattices = Lattices.spaced(spacing);
    int first = dice.below(lattices.size());
    CellSet thinnest = choices;
    for (int offset = 0; offset < lattices.size(); offset++) {
      CellSet rest = lattices.get((first + offset) % lattices.size()).intersection(choices);
      if (!rest.isEmpty() && rest.size() < thinnest.size()) {
        thinnest = rest;
      }
    }
    return thinnest;
  }
}
