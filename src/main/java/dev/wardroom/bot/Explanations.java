package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import java.util.ArrayList;
import java.util.List;

/**
 * Weighs the ways in which ships afloat can cover all the hits. Scattered hits can have millions,
 * so a fixed effort is shared among the branches by their promise. A branch whose share is under
 * one is followed only with that probability, and weighs that much more if it is.
 */
final class Explanations {
  /** Roughly what each hit that is left to explain does to the weight of a branch. */
  private static final double[] PROMISE_BY_HITS_COVERED = {0, 1, 8, 64, 512};

  /** Enough to follow every branch of any legal history. */
  private static final double MAX_EFFORT = 1e30;

  private final Chart chart;
  private final Prior prior;
  private final HiddenShips hidden;
  private final double[] chances;
  private final Berth[][] overHit = new Berth[Cell.COUNT][];
  private final int[] unplaced = new int[Berth.MAX_LENGTH + 1];
  private final double[] rarity = new double[Berth.MAX_LENGTH + 1];
  private final Berth[] placed;
  // A fixed start keeps the result a function of the chart.
  private final Dice dice = new Dice(0);
  private double total;

  private Explanations(Chart chart, Prior prior, HiddenShips hidden, double[] chances) {
    this.chart = chart;
    this.prior = prior;
    this.hidden = hidden;
    this.chances = chances;
    placed = new Berth[chart.afloat()];
    for (int length = 1; length <= Berth.MAX_LENGTH; length++) {
      unplaced[length] = chart.afloat(length);
      rarity[length] = hidden.total(length);
    }
    for (Berth berth : hidden.wounded) {
      rarity[berth.length] += hidden.weight(berth);
    }
    for (Cell hit : chart.hits.toList()) {
      List<Berth> berths = new ArrayList<>(hidden.wounded);
      berths.removeIf(berth -> !berth.cells.contains(hit));
      overHit[hit.index()] = berths.toArray(new Berth[0]);
    }
  }

  /** Writes, by id, the chance that a ship lies in each berth over a hit. */
  static void weigh(Chart chart, Prior prior, HiddenShips hidden, int effort, double[] chances) {
    Explanations search = new Explanations(chart, prior, hidden, chances);
    // Every branch that was followed may prove a dead end.
    for (double tried = effort; search.total == 0; tried *= 8) {
      if (tried > MAX_EFFORT) {
        throw new IllegalArgumentException("no legal fleet gives these results");
      }
      search.explain(chart.hits, 0, 1, tried);
    }
    for (Berth berth : hidden.wounded) {
      chances[berth.id] /= search.total;
    }
  }

  private void explain(CellSet hits, int depth, double weight, double effort) {
    if (hits.isEmpty()) {
      count(depth, weight);
      return;
    }
    if (hits.size() > hitsThatFit()) {
      return;
    }
    Berth[] berths = overHit[first(hits)];
    double[] fits = new double[berths.length];
    double allPromise = 0;
    for (int option = 0; option < berths.length; option++) {
      fits[option] = fit(berths[option], depth);
      allPromise += fits[option] * promise(berths[option]);
    }
    double luck = dice.fraction();
    for (int option = 0; option < berths.length; option++) {
      if (fits[option] == 0) {
        continue;
      }
      Berth berth = berths[option];
      double share = effort * fits[option] * promise(berth) / allPromise;
      double odds = Math.min(share, 1);
      luck += odds;
      if (luck >= 1) {
        luck -= 1;
        placed[depth] = berth;
        unplaced[berth.length]--;
        explain(hits.minus(berth.cells), depth + 1, weight * fits[option] / odds, share / odds);
        unplaced[berth.length]++;
      }
    }
  }

  private static int first(CellSet cells) {
    return cells.low() != 0
        ? Long.numberOfTrailingZeros(cells.low())
        : Long.SIZE + Long.numberOfTrailingZeros(cells.high());
  }

  private int hitsThatFit() {
    int hits = 0;
    for (int length = 2; length <= Berth.MAX_LENGTH; length++) {
      hits += unplaced[length] * (length - 1);
    }
    return hits;
  }

  private double fit(Berth berth, int depth) {
    double fit = unplaced[berth.length] * hidden.weight(berth);
    for (int ship = 0; ship < depth && fit > 0; ship++) {
      fit *= prior.together(berth, placed[ship]);
    }
    return fit;
  }

  private double promise(Berth berth) {
    return PROMISE_BY_HITS_COVERED[berth.cells.intersection(chart.hits).size()]
        / rarity[berth.length];
  }

  /** Counts one explanation once for each way to hide the other ships around it. */
  private void count(int depth, double weight) {
    double fleets = weight * hidden.ways(unplaced);
    for (int length = 1; length <= Berth.MAX_LENGTH; length++) {
      if (unplaced[length] > 0) {
        double room = 1;
        for (int ship = 0; ship < depth; ship++) {
          room *= hidden.room(length, placed[ship]);
        }
        for (int ship = 0; ship < unplaced[length]; ship++) {
          fleets *= room;
        }
      }
    }
    total += fleets;
    for (int ship = 0; ship < depth; ship++) {
      chances[placed[ship].id] += fleets;
    }
  }
}
