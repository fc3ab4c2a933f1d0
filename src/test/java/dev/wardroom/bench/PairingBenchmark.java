package dev.wardroom.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.lobby.queue.Pairing;
import dev.wardroom.lobby.queue.Pairing.Seeker;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The speed of one pairing pass, and the waits and rating gaps that simulated crowds get. */
class PairingBenchmark {
  private static final int MEAN_SECONDS_BETWEEN_GAMES = 300;

  private static double rating(Random random) {
    return 1500 + 200 * random.nextGaussian();
  }

  @Test
  void onePassOverTenThousandTickets() {
    Random random = new Random(1);
    Samples passes = new Samples();
    for (int pass = 0; pass < 50; pass++) {
      List<Seeker> seekers =
          IntStream.range(0, 10_000)
              .mapToObj(
                  id ->
                      new Seeker(
                          "p" + id,
                          id % 4 == 0 ? 1500 : rating(random),
                          random.nextInt(30_000),
                          "p" + random.nextInt(10_000)))
              .toList();
      Set<List<String>> blocks =
          IntStream.range(0, 10_000)
              .mapToObj(id -> List.of("p" + id, "p" + random.nextInt(10_000)))
              .collect(Collectors.toSet());
      long start = System.nanoTime();
      int pairs = Pairing.of(seekers, (one, other) -> blocks.contains(List.of(one, other))).size();
      passes.addMillisSince(start);
      assertThat(pairs).isGreaterThan(4990);
    }
    System.out.println("pass over 10,000 tickets, ms, cold ones included: " + passes);
    assertThat(passes.quantile(0.95)).isLessThan(100);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 1000})
  void aDayInTheQueue(int players) {
    Random random = new Random(2);
    double[] ratings = IntStream.range(0, players).mapToDouble(id -> rating(random)).toArray();
    int[] queuesAt = random.ints(players, 0, MEAN_SECONDS_BETWEEN_GAMES).toArray();
    String[] lastOpponent = new String[players];
    Samples waits = new Samples();
    Samples gaps = new Samples();
    Map<Integer, Samples> gapsByWait = new TreeMap<>();

    for (int second = 0; second < 24 * 3600; second++) {
      int now = second;
      List<Seeker> waiting =
          IntStream.range(0, players)
              .filter(id -> queuesAt[id] <= now)
              .mapToObj(
                  id ->
                      new Seeker(
                          Integer.toString(id),
                          ratings[id],
                          (now - queuesAt[id]) * 1000L,
                          lastOpponent[id]))
              .toList();
      for (Pairing.Pair pair : Pairing.of(waiting, (one, other) -> false)) {
        double gap = Math.abs(pair.first().rating() - pair.second().rating());
        int gameEnds = now + random.nextInt(180, 301);
        for (Seeker seeker : List.of(pair.first(), pair.second())) {
          int id = Integer.parseInt(seeker.id());
          long waited = seeker.waitedMs() / 1000;
          waits.add((double) waited);
          gaps.add(gap);
          gapsByWait
              .computeIfAbsent(
                  waited < 2 ? 0 : waited < 10 ? 2 : waited < 27 ? 10 : 27, from -> new Samples())
              .add(gap);
          lastOpponent[id] = (seeker.equals(pair.first()) ? pair.second() : pair.first()).id();
          queuesAt[id] = gameEnds + random.nextInt(121);
        }
      }
      assertThat(IntStream.of(queuesAt).filter(since -> now - since >= 30).count())
          .as("players left after 30 s")
          .isLessThan(2);
    }
    System.out.printf("%d players: wait s %s; gap %s%n", players, waits, gaps);
    gapsByWait.forEach(
        (from, gap) -> System.out.printf("  waited %d s or more: gap %s%n", from, gap));
  }
}
