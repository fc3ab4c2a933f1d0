package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The chance that a ship lies in each berth, given a prior and everything on the chart. */
final class Posterior {
  private final Chart chart;
  private final HiddenShips hidden;
  private final double[] chances = new double[Berth.ALL.size()];

  /** By length, how many ships afloat are expected to have no hit yet. */
  private final double[] unhitShips = new double[Berth.MAX_LENGTH + 1];

  private Posterior(Chart chart, Prior prior, int effort, boolean crowding) {
    this.chart = chart;
    hidden = new HiddenShips(chart, prior, crowding);
    Arrays.setAll(unhitShips, chart::afloat);
    List<Footprint> woundedShips = List.of();
    if (!chart.hits.isEmpty()) {
      Explanations.weigh(chart, prior, hidden, effort, chances);
      hidden.wounded.forEach(berth -> unhitShips[berth.length] -= chance(berth));
      woundedShips = woundedFootprints(prior);
    }
    for (int length = 1; length <= Berth.MAX_LENGTH; length++) {
      weighUnhit(length, woundedShips);
      if (crowding) {
        crowd(length);
      }
      normalise(length);
    }
  }

  /** Good enough to show: it weighs every explanation of a few hits, and a sample of a dozen's. */
  static Posterior careful(Chart chart, Prior prior) {
    return new Posterior(chart, prior, 1000, true);
  }

  /** Good enough to aim by. Unhit ships crowd one another little, unless they may not touch. */
  static Posterior quick(Chart chart, Prior prior) {
    return new Posterior(chart, prior, 100, !chart.ruleset.touching());
  }

  /** Berths that share their first hit exclude one another, so they count as one ship. */
  private List<Footprint> woundedFootprints(Prior prior) {
    List<Footprint> footprints = new ArrayList<>();
    List<Berth> rest = new ArrayList<>(hidden.wounded);
    for (Cell hit : chart.hits.toList()) {
      List<Berth> ship = new ArrayList<>(rest);
      ship.removeIf(berth -> !berth.cells.contains(hit) || chance(berth) == 0);
      rest.removeIf(berth -> berth.cells.contains(hit));
      if (!ship.isEmpty()) {
        footprints.add(new Footprint(ship, chances, 1, prior));
      }
    }
    return footprints;
  }

  private void weighUnhit(int length, List<Footprint> woundedShips) {
    List<Berth> berths = unhit(length);
    for (Berth berth : berths) {
      chances[berth.id] = hidden.weight(berth);
    }
    for (Footprint ship : woundedShips) {
      for (Berth berth : berths) {
        chances[berth.id] *= ship.roomFor(berth);
      }
    }
  }

  private void crowd(int length) {
    List<Berth> berths = unhit(length);
    for (int other = 1; other <= Berth.MAX_LENGTH; other++) {
      for (int ship = other == length ? 1 : 0; ship < chart.afloat(other); ship++) {
        double isUnhit = unhitShips(other) / chart.afloat(other);
        for (Berth berth : berths) {
          chances[berth.id] *= 1 - isUnhit * (1 - hidden.room(other, berth));
        }
      }
    }
  }

  private void normalise(int length) {
    List<Berth> berths = unhit(length);
    double total = 0;
    for (Berth berth : berths) {
      total += chance(berth);
    }
    double scale = total > 0 ? unhitShips(length) / total : 0;
    for (Berth berth : berths) {
      chances[berth.id] *= scale;
    }
  }

  double chance(Berth berth) {
    return chances[berth.id];
  }

  /** The possible berths that lie over a hit. */
  List<Berth> wounded() {
    return hidden.wounded;
  }

  /** The possible berths of this length that lie over no hit. */
  List<Berth> unhit(int length) {
    return hidden.unhit(length);
  }

  double unhitShips(int length) {
    return Math.max(unhitShips[length], 0);
  }

  /** By cell index, the chance that a ship afloat lies there. */
  double[] byCell() {
    double[] byCell = new double[Cell.COUNT];
    wounded().forEach(berth -> berth.spread(chance(berth), byCell));
    for (int length = 1; length <= Berth.MAX_LENGTH; length++) {
      unhit(length).forEach(berth -> berth.spread(chance(berth), byCell));
    }
    return byCell;
  }
}
