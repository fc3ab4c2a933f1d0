package dev.wardroom.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArenaPairingTest {
  @Test
  void whoeverIsFreeIsPairedButNotWithTheirLastOpponent() {
    for (int size = 2; size <= 64; size++) {
      Field field = new Field(size, 1);
      Map<String, String> last = new HashMap<>();
      for (int round = 1; round <= 12; round++) {
        field.comeAndGo(0.2);
        boolean impatient = round % 3 == 0;
        List<Pair> pairs =
            ArenaPairing.pair(
                field.active.stream().map(id -> new ArenaPairing.Free(id, impatient)).toList(),
                List.of(),
                field.meetings);
        List<String> left = new ArrayList<>(field.active);
        for (Pair pair : pairs) {
          assertThat(left).containsAll(pair.players());
          left.removeAll(pair.players());
          assertThat(impatient || !justMet(last, pair.first(), pair.second())).isTrue();
        }
        for (String one : left) {
          assertThat(left)
              .allMatch(other -> other.equals(one) || (!impatient && justMet(last, one, other)));
        }
        field.play(round, pairs);
        pairs.forEach(pair -> pair.players().forEach(id -> last.put(id, pair.opponentOf(id))));
      }
      assertThat(field.ranking(Format.ARENA, 0).stream().map(Ranking.Place::points))
          .isSortedAccordingTo(Comparator.reverseOrder());
    }
  }

  private static boolean justMet(Map<String, String> last, String one, String other) {
    return other.equals(last.get(one)) || one.equals(last.get(other));
  }

  @Test
  void winnersMeetWinnersAndTheCpuPlaysOnlyWhoeverIsLeftOver() {
    List<Meeting> played =
        List.of(
            new Meeting(1, new Pair(0, "1", "2"), Meeting.State.PLAYED, "1"),
            new Meeting(1, new Pair(1, "3", "4"), Meeting.State.PLAYED, "4"));
    List<ArenaPairing.Free> free =
        Field.numbers(5).stream().map(id -> new ArenaPairing.Free(id, false)).toList();
    assertThat(
            ArenaPairing.pair(free, List.of("x", "y", "z"), played).stream()
                .map(pair -> String.join("-", pair.players())))
        .containsExactly("4-1", "2-3", "5-x");
  }
}
