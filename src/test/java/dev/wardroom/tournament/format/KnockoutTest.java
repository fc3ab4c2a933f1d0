package dev.wardroom.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class KnockoutTest {
  @Test
  void topSeedsGetTheByesAndMeetAsLateAsPossible() {
    for (int size = 2; size <= 64; size++) {
      List<String> seeded = Field.numbers(size);
      int rounds = Knockout.rounds(size);
      List<Meeting> meetings = new ArrayList<>();
      for (int round = 1; round <= rounds; round++) {
        List<Pair> pairs = Knockout.pair(seeded, meetings, round, false);
        assertThat(pairs.stream().flatMap(pair -> pair.players().stream()))
            .containsExactlyInAnyOrderElementsOf(
                seeded.subList(0, Math.min(size, 2 << (rounds - round))));
        assertThat(pairs.stream().filter(pair -> pair.second() == null).map(Pair::first))
            .containsExactlyInAnyOrderElementsOf(
                seeded.subList(0, round == 1 ? (1 << rounds) - size : 0));
        for (Pair pair : pairs) {
          String favourite =
              Collections.min(pair.players(), Comparator.comparing(Integer::valueOf));
          meetings.add(new Meeting(round, pair, Meeting.State.PLAYED, favourite));
        }
      }
    }
  }

  @Test
  void withWithdrawalsOnlyWinnersGoOnAndTheRanksFollowTheBracket() {
    for (int size = 2; size <= 64; size++) {
      for (int seed = 0; seed < 5; seed++) {
        Field field = new Field(size, seed);
        int rounds = Knockout.rounds(size);
        List<String> standing = field.seeded;
        for (int round = 1; round <= rounds; round++) {
          field.comeAndGo(seed * 0.05);
          List<Pair> pairs = Knockout.pair(field.seeded, field.meetings, round, true);
          boolean last = round == rounds;
          assertThat(
                  pairs.stream()
                      .filter(pair -> !last || pair.board() == 0)
                      .flatMap(pair -> pair.players().stream()))
              .containsExactlyInAnyOrderElementsOf(standing);
          int before = field.meetings.size();
          field.play(round, pairs);
          standing =
              field.meetings.stream()
                  .skip(before)
                  .map(Meeting::winner)
                  .filter(Objects::nonNull)
                  .toList();
        }
        List<String> ranked =
            field.ranking(Format.KNOCKOUT, rounds).stream()
                .map(place -> place.contender().id())
                .toList();
        List<Meeting> lastRound =
            field.meetings.stream().filter(each -> each.round() == rounds).toList();
        if (seed == 0) {
          assertThat(lastRound).hasSize(size < 4 ? 1 : 2);
        }
        for (Meeting meeting : lastRound) {
          int top = 2 * meeting.pair().board();
          assertThat(ranked.subList(top, top + meeting.pair().players().size()))
              .containsExactlyInAnyOrderElementsOf(meeting.pair().players());
          assertThat(meeting.winner()).isIn(null, ranked.get(top));
        }
      }
    }
  }
}
