package dev.wardroom.bot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The berths that a chart leaves for the ships afloat, and how ships that nobody has hit would
 * crowd them. Crowding is exact for two ships; for more, the pairs count as independent.
 */
final class HiddenShips {
  private static final int LENGTHS = Berth.MAX_LENGTH + 1;

  /** The berths that lie over a hit. */
  final List<Berth> wounded = new ArrayList<>();

  private final Chart chart;
  private final List<List<Berth>> unhit = new ArrayList<>();
  private final double[] weights = new double[Berth.ALL.size()];
  private final double[] totals = new double[LENGTHS];
  private final @Nullable Footprint[] footprints = new Footprint[LENGTHS];
  private final double[][] roomForLength = new double[LENGTHS][LENGTHS];
  private final Prior prior;

  /** Without {@code crowding}, unhit ships are taken to leave room for every berth. */
  HiddenShips(Chart chart, Prior prior, boolean crowding) {
    this.chart = chart;
    this.prior = prior;
    for (int length = 0; length < LENGTHS; length++) {
      Arrays.fill(roomForLength[length], 1);
      unhit.add(chart.afloat(length) == 0 ? List.of() : survey(length));
      if (crowding && totals[length] > 0 && chart.afloat() > 1) {
        footprints[length] = new Footprint(unhit(length), weights, 1 / totals[length], prior);
      }
    }
    if (crowding && !chart.hits.isEmpty()) {
      measurePairs();
    }
  }

  private List<Berth> survey(int length) {
    List<Berth> berths = new ArrayList<>(Berth.ofLength(length).length);
    for (Berth berth : Berth.ofLength(length)) {
      if (!chart.allows(berth)) {
        continue;
      }
      double weight = prior.weight(berth);
      if (prior.mindsTouching()) {
        for (Berth wreck : chart.wrecks) {
          weight *= prior.together(berth, wreck);
        }
      }
      weights[berth.id] = weight;
      if (berth.cells.intersects(chart.hits)) {
        wounded.add(berth);
      } else {
        berths.add(berth);
        totals[length] += weight;
      }
    }
    return berths;
  }

  private void measurePairs() {
    for (int length = 1; length < LENGTHS; length++) {
      for (int other = 1; other <= length; other++) {
        if (totals[length] > 0 && chart.afloat(other) > (other == length ? 1 : 0)) {
          double room = 0;
          for (Berth berth : unhit(length)) {
            room += weight(berth) * room(other, berth);
          }
          roomForLength[length][other] = room / totals[length];
        }
      }
    }
  }

  /** The berths of this length that lie over no hit. */
  List<Berth> unhit(int length) {
    return unhit.get(length);
  }

  /** The prior's weight for the berth, given where the wrecks lie. */
  double weight(Berth berth) {
    return weights[berth.id];
  }

  /** The weight of all {@link #unhit} berths of this length. */
  double total(int length) {
    return totals[length];
  }

  /** The room that an unhit ship of this length leaves for the berth. */
  double room(int length, Berth berth) {
    Footprint footprint = footprints[length];
    return footprint == null ? 1 : footprint.roomFor(berth);
  }

  /** The weight of all the ways to hide this many unhit ships of each length. */
  double ways(int[] ships) {
    double ways = 1;
    for (int length = 1; length < LENGTHS; length++) {
      for (int ship = 0; ship < ships[length]; ship++) {
        ways *= totals[length];
        for (int other = 1; other <= length; other++) {
          for (int pairs = other == length ? ship : ships[other]; pairs > 0; pairs--) {
            ways *= roomForLength[length][other];
          }
        }
      }
    }
    return ways;
  }
}
