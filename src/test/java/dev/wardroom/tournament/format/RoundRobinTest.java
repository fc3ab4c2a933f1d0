package dev.wardroom.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundRobinTest {
  /** FIDE Handbook C.05, Annex 1. */
  private static final Map<Integer, String> BERGER_TABLES =
      Map.of(
          4, "1-4 2-3, 4-3 1-2, 2-4 3-1",
          6, "1-6 2-5 3-4, 6-4 5-3 1-2, 2-6 3-1 4-5, 6-5 1-4 2-3, 3-6 4-2 5-1",
          8,
              "1-8 2-7 3-6 4-5, 8-5 6-4 7-3 1-2, 2-8 3-1 4-7 5-6, 8-6 7-5 1-4 2-3, 3-8 4-2 5-1 6-7,"
                  + " 8-7 1-6 2-5 3-4, 4-8 5-3 6-2 7-1",
          10,
              "1-10 2-9 3-8 4-7 5-6, 10-6 7-5 8-4 9-3 1-2, 2-10 3-1 4-9 5-8 6-7, 10-7 8-6 9-5 1-4 2-3,"
                  + " 3-10 4-2 5-1 6-9 7-8, 10-8 9-7 1-6 2-5 3-4, 4-10 5-3 6-2 7-1 8-9,"
                  + " 10-9 1-8 2-7 3-6 4-5, 5-10 6-4 7-3 8-2 9-1",
          12,
              "1-12 2-11 3-10 4-9 5-8 6-7, 12-7 8-6 9-5 10-4 11-3 1-2, 2-12 3-1 4-11 5-10 6-9 7-8,"
                  + " 12-8 9-7 10-6 11-5 1-4 2-3, 3-12 4-2 5-1 6-11 7-10 8-9, 12-9 10-8 11-7 1-6 2-5 3-4,"
                  + " 4-12 5-3 6-2 7-1 8-11 9-10, 12-10 11-9 1-8 2-7 3-6 4-5, 5-12 6-4 7-3 8-2 9-1 10-11,"
                  + " 12-11 1-10 2-9 3-8 4-7 5-6, 6-12 7-5 8-4 9-3 10-2 11-1");

  @ParameterizedTest
  @ValueSource(ints = {4, 6, 8, 10, 12})
  void itPairsAsFidesTablesDo(int size) {
    assertThat(table(size)).isEqualTo(BERGER_TABLES.get(size));
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 5, 7, 9, 11})
  void inAnOddFieldTheHighestNumberIsTheBye(int size) {
    String withByesLast =
        BERGER_TABLES
            .get(size + 1)
            .replaceAll("(?:%1$d-(\\d+)|(\\d+)-%1$d) ([^,]+)".formatted(size + 1), "$3 $1$2");
    assertThat(table(size)).isEqualTo(withByesLast);
  }

  private static String table(int size) {
    return IntStream.rangeClosed(1, RoundRobin.rounds(size, 1))
        .mapToObj(
            round ->
                RoundRobin.pair(Field.numbers(size), round, 1).stream()
                    .map(pair -> String.join("-", pair.players()))
                    .collect(Collectors.joining(" ")))
        .collect(Collectors.joining(", "));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void everybodyMeetsEverybodyWithFirstMovesBalanced(int cycles) {
    for (int size = 2; size <= 64; size++) {
      Field field = new Field(size, cycles);
      int rounds = RoundRobin.rounds(size, cycles);
      Map<String, String> moves = new HashMap<>();
      for (int round = 1; round <= rounds; round++) {
        field.comeAndGo(0.02);
        List<Pair> pairs = RoundRobin.pair(field.seeded, round, cycles);
        assertThat(pairs).hasSize((size + 1) / 2);
        field.play(round, pairs);
      }
      List<Pair> played =
          field.meetings.stream().map(Meeting::pair).filter(pair -> pair.second() != null).toList();
      for (Pair pair : played) {
        moves.merge(pair.first(), "F", String::concat);
        moves.merge(pair.second(), "s", String::concat);
      }
      Map<Set<String>, Long> times =
          played.stream()
              .collect(
                  Collectors.groupingBy(pair -> Set.copyOf(pair.players()), Collectors.counting()));
      assertThat(times).hasSize(size * (size - 1) / 2);
      assertThat(Set.copyOf(times.values())).containsExactly((long) cycles);
      assertThat(Meeting.firstMoves(field.meetings).values())
          .allMatch(balance -> Math.abs(balance) <= cycles % 2);
      assertThat(moves.values())
          .as("%d entrants", size)
          .noneMatch(own -> own.contains("FFF") || own.contains("sss"));
      assertThat(field.ranking(Format.ROUND_ROBIN, rounds).stream().map(Ranking.Place::points))
          .isSortedAccordingTo(Comparator.reverseOrder());
    }
  }
}
