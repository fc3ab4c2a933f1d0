package dev.wardroom.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SwissTest {
  @Test
  void withWithdrawalsEverybodyIsPairedOnceAndNobodyGetsTwoByes() {
    for (int size = 2; size <= 64; size++) {
      Field field = new Field(size, 1);
      int rounds = Swiss.rounds(size, 9);
      for (int round = 1; round <= rounds; round++) {
        field.comeAndGo(round == 1 ? 0 : 0.04);
        List<Pair> pairs = Swiss.pair(field.active, field.meetings);
        if (pairs.isEmpty()) {
          assertThat(field.active.size() < 2 || byes(field).containsAll(field.active)).isTrue();
          break;
        }
        assertThat(pairs.stream().flatMap(pair -> pair.players().stream()))
            .containsExactlyInAnyOrderElementsOf(field.active);
        // With so many left, a pairing without a repeat always exists.
        if (field.active.size() > 2 * round) {
          assertThat(costOf(field, pairs) / REPEAT).isZero();
        }
        field.play(round, pairs);
      }
      assertThat(byes(field)).doesNotHaveDuplicates();
      assertThat(field.ranking(Format.SWISS, rounds).stream().map(Ranking.Place::points))
          .isSortedAccordingTo(Comparator.reverseOrder());
    }
  }

  @Test
  void noOtherPairingHasFewerRepeatsOrCloserScores() {
    for (int size = 2; size <= 10; size++) {
      for (int seed = 0; seed < 8; seed++) {
        Field field = new Field(size, seed);
        for (int round = 1; round <= size; round++) {
          field.comeAndGo(seed % 2 * 0.1);
          List<Pair> pairs = Swiss.pair(field.active, field.meetings);
          if (!pairs.isEmpty()) {
            assertThat(costOf(field, pairs)).isEqualTo(leastCost(field, field.active));
            field.play(round, pairs);
          }
        }
      }
    }
  }

  @Test
  void aLargeFieldIsPairedAsWellFromNeighboursAsFromEveryPair() {
    Field field = new Field(151, 1);
    for (int round = 1; round <= 12; round++) {
      List<Pair> pairs = Swiss.pair(field.active, field.meetings);
      assertThat(costOf(field, pairs))
          .isEqualTo(costOf(field, Swiss.pair(field.active, field.meetings, true)));
      field.play(round, pairs);
    }
    assertThat(Meeting.firstMoves(field.meetings).values())
        .allMatch(balance -> Math.abs(balance) <= 3);
  }

  @Test
  void inTheFirstRoundTheUpperHalfMeetsTheLowerAndTheLastSeedHasTheBye() {
    assertThat(
            Swiss.pair(Field.numbers(7), List.of()).stream()
                .map(pair -> String.join("-", pair.players())))
        .containsExactly("1-4", "5-2", "3-6", "7");
  }

  @Test
  void aSmallFieldPlaysNoMoreRoundsThanARoundRobin() {
    assertThat(
            List.of(
                Swiss.rounds(2, 5),
                Swiss.rounds(5, 9),
                Swiss.rounds(9, null),
                Swiss.rounds(1000, null)))
        .containsExactly(1, 5, 4, 10);
  }

  private static final long REPEAT = 1_000_000;
  private static final long IMPOSSIBLE = 1000 * REPEAT;

  private static List<String> byes(Field field) {
    return field.meetings.stream()
        .map(Meeting::pair)
        .filter(pair -> pair.second() == null)
        .map(Pair::first)
        .toList();
  }

  private static long costOf(Field field, List<Pair> pairs) {
    return pairs.stream()
        .mapToLong(pair -> costOf(field, Meeting.wins(field.meetings), pair.first(), pair.second()))
        .sum();
  }

  private static long costOf(Field field, Map<String, Integer> wins, String one, String other) {
    int opponents =
        other != null
            ? wins.getOrDefault(other, 0)
            : field.active.stream().mapToInt(id -> wins.getOrDefault(id, 0)).min().orElseThrow()
                - 1;
    long gap = (long) wins.getOrDefault(one, 0) - opponents;
    if (other == null) {
      return byes(field).contains(one) ? IMPOSSIBLE : gap * gap;
    }
    return gap * gap + (field.timesMet(one, other) > 0 ? REPEAT : 0);
  }

  /** Tries every way to pair them. */
  private static long leastCost(Field field, List<String> left) {
    if (left.isEmpty()) {
      return 0;
    }
    Map<String, Integer> wins = Meeting.wins(field.meetings);
    List<String> rest = left.subList(1, left.size());
    long least =
        left.size() % 2 == 1
            ? costOf(field, wins, left.get(0), null) + leastCost(field, rest)
            : IMPOSSIBLE;
    for (String other : rest) {
      List<String> others = rest.stream().filter(id -> !id.equals(other)).toList();
      least = Math.min(least, costOf(field, wins, left.get(0), other) + leastCost(field, others));
    }
    return least;
  }
}
