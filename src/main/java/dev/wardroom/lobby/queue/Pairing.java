package dev.wardroom.lobby.queue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the tickets of one set of terms, nearest ratings first. Pure. A pass takes O(n log n) while
 * each player has few blocks.
 */
public final class Pairing {
  private static final double FIRST_WINDOW = 130;
  private static final double WIDENING_PER_SECOND = 15;

  /** After this wait any rating gap is accepted, so that any two players are paired within 30 s. */
  private static final long ANYBODY_AFTER_MS = 27_000;

  /** A waiting player. */
  public record Seeker(String id, double rating, long waitedMs, @Nullable String lastOpponent) {

    /** The widest gap in rating that this player's wait justifies. */
    double window() {
      return waitedMs >= ANYBODY_AFTER_MS
          ? Double.POSITIVE_INFINITY
          : FIRST_WINDOW + WIDENING_PER_SECOND * (waitedMs / 1000.0);
    }

    boolean justPlayed(Seeker other) {
      return other.id.equals(lastOpponent) || id.equals(other.lastOpponent);
    }
  }

  /** Two players who are matched. */
  public record Pair(Seeker first, Seeker second) {}

  private record Candidate(int low, int high, double gap) {}

  private final List<Seeker> seekers;

  /**
   * A union-find array that skips paired seekers: a free seeker's own index, or else a later index
   * to try.
   */
  private final int[] nextFree;

  private final PriorityQueue<Candidate> candidates =
      new PriorityQueue<>(
          Comparator.comparingDouble(Candidate::gap).thenComparingInt(Candidate::low));

  private Pairing(List<Seeker> unsorted) {
    // Among equal ratings the longest wait comes first, and so is paired first.
    seekers =
        unsorted.stream()
            .sorted(
                Comparator.comparingDouble(Seeker::rating)
                    .thenComparingLong(seeker -> -seeker.waitedMs()))
            .toList();
    nextFree = IntStream.rangeClosed(0, seekers.size()).toArray();
  }

  /** Returns the pairs. {@code blocked} is tested in both directions for each candidate pair. */
  public static List<Pair> of(List<Seeker> seekers, BiPredicate<String, String> blocked) {
    // The wider of the two windows applies, or a player with an unusual rating would never be
    // paired.
    BiPredicate<Seeker, Seeker> fits =
        (one, other) ->
            Math.abs(one.rating() - other.rating()) <= Math.max(one.window(), other.window())
                && !blocked.test(one.id(), other.id())
                && !blocked.test(other.id(), one.id());
    Pairing pairing = new Pairing(seekers);
    List<Pair> pairs =
        new ArrayList<>(pairing.take(fits.and((one, other) -> !one.justPlayed(other))));
    pairs.addAll(pairing.take(fits));
    return pairs;
  }

  /**
   * Pairs greedily by rating gap. Each free seeker has one candidate in the heap: the next
   * higher-rated one not tried yet.
   */
  private List<Pair> take(BiPredicate<Seeker, Seeker> fits) {
    List<Pair> pairs = new ArrayList<>();
    for (int low = firstFree(0); low < seekers.size(); low = firstFree(low + 1)) {
      propose(low, low);
    }
    for (Candidate best = candidates.poll(); best != null; best = candidates.poll()) {
      if (!isFree(best.low())) {
        continue;
      }
      if (isFree(best.high()) && fits.test(seekers.get(best.low()), seekers.get(best.high()))) {
        pairs.add(new Pair(seekers.get(best.low()), seekers.get(best.high())));
        nextFree[best.low()]++;
        nextFree[best.high()]++;
      } else {
        propose(best.low(), best.high());
      }
    }
    return pairs;
  }

  private void propose(int low, int tried) {
    int high = firstFree(tried + 1);
    if (high < seekers.size()) {
      candidates.add(
          new Candidate(low, high, seekers.get(high).rating() - seekers.get(low).rating()));
    }
  }

  private boolean isFree(int index) {
    return nextFree[index] == index;
  }

  private int firstFree(int from) {
    int index = from;
    while (!isFree(index)) {
      nextFree[index] = nextFree[nextFree[index]];
      index = nextFree[index];
    }
    return index;
  }
}
