package dev.wardroom.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The two tournaments and their values are from "Exercises in Tie-Breaking" by Mario Held, which
 * FIDE publishes for the regulations of 2023. A round is a result (+, = or -) and an opponent. It
 * has no opponent if it was a bye or a forfeit, and is a dot if the player was absent.
 */
class TieBreaksTest {
  private static final TieBreaks SWISS =
      read(
          """
          +9 =13 =2 +15 =4
          +10 +7 =1 +16 =3
          =11 +6 +8 =4 =2
          +12 = +13 =3 =1
          -13 -15 +11 =7 +10
          -14 -3 + +10 +8
          +15 -2 -16 =5 -11
          =16 +14 -3 +13 -6
          -1 -10 = - +
          -2 +9 -15 -6 -5
          =3 -16 -5 + +7
          -4 + + . .
          +5 =1 -4 -8 -14
          +6 -8 - . +13
          -7 +5 +10 -1 -16
          =8 +11 +7 -2 +15""");

  private static final TieBreaks ROUND_ROBIN =
      read(
          """
          =5 +2 +3 -4 +6
          +6 -1 +5 =3 +4
          +4 +6 -1 =2 +5
          -3 -5 =6 +1 -2
          =1 +4 -2 -6 -3
          -2 -3 =4 +5 -1""");

  @Test
  void buchholzIsAsInExercise9() {
    assertThat(Field.numbers(16).stream().map(SWISS::buchholz))
        .containsExactly(
            12.5, 13.0, 15.5, 15.0, 8.5, 12.0, 14.5, 13.5, 9.0, 13.0, 13.5, 11.5, 14.0, 11.0, 12.0,
            12.5);
  }

  @Test
  void sonnebornBergerIsAsInExercises12And14() {
    assertThat(Field.numbers(16).stream().map(SWISS::sonnebornBerger))
        .containsExactly(
            8.0, 9.5, 10.5, 9.75, 4.25, 6.5, 3.25, 5.25, 2.25, 1.5, 5.75, 4.0, 4.25, 4.5, 3.5,
            7.25);
    assertThat(Field.numbers(6).stream().map(ROUND_ROBIN::sonnebornBerger))
        .containsExactly(9.25, 6.25, 6.25, 4.25, 3.25, 2.25);
  }

  @Test
  void theDirectResultIsAsInExercises23And26() {
    assertThat(SWISS.byDirectResult(List.of("1", "3", "4", "16"))).hasToString("[[1, 3, 4, 16]]");
    assertThat(ROUND_ROBIN.byDirectResult(List.of("1", "2", "3"))).hasToString("[[1], [2, 3]]");
    assertThat(ROUND_ROBIN.byDirectResult(List.of("4", "5", "6"))).hasToString("[[6], [5], [4]]");
  }

  @Test
  void theDirectResultComesFirstAndShotsLast() {
    // 2 and 4 have two wins each, and 1 and 3 have one.
    assertThat(rank(List.of(20.0, 20.0, 90.0, 90.0), "4>2", "2>1", "2>3", "4>3", "1>4", "3>1"))
        .containsExactly("4", "2", "3", "1");
    // Each beats one other.
    assertThat(rank(List.of(50.0, 60.0, 40.0), "1>2", "2>3", "3>1")).containsExactly("3", "1", "2");
    // 1 and 2 have not met, and 2 has beaten the stronger opponent.
    assertThat(rank(List.of(20.0, 90.0, 50.0, 50.0, 50.0), "1>5", "2>3", "3>4", "3>5"))
        .startsWith("3", "2", "1");
  }

  @Test
  void theDeadlineGoesByWinsThenTimeThenASlowOfferThenReadiness() {
    List<DeadlineRule.Effort> bestFirst =
        List.of(
            new DeadlineRule.Effort(1, 9000, false, 0),
            new DeadlineRule.Effort(0, 0, true, 0),
            new DeadlineRule.Effort(0, 0, false, 9),
            new DeadlineRule.Effort(0, 0, false, 1),
            new DeadlineRule.Effort(0, 5000, true, 9));
    assertThat(bestFirst)
        .isSortedAccordingTo((one, other) -> DeadlineRule.compare(one, other) > 0 ? -1 : 1);
  }

  private static List<String> rank(List<Double> meanShots, String... results) {
    List<Meeting> meetings =
        Stream.of(results)
            .map(result -> result.split(">", 2))
            .map(two -> new Meeting(1, new Pair(0, two[0], two[1]), Meeting.State.PLAYED, two[0]))
            .toList();
    List<Ranking.Contender> contenders =
        IntStream.range(0, meanShots.size())
            .mapToObj(
                index ->
                    new Ranking.Contender(Integer.toString(index + 1), meanShots.get(index), false))
            .toList();
    return Ranking.of(Format.ROUND_ROBIN, contenders, meetings, 1).stream()
        .map(place -> place.contender().id())
        .toList();
  }

  private static TieBreaks read(String table) {
    Map<String, List<TieBreaks.Round>> cards = new HashMap<>();
    for (String line : table.lines().toList()) {
      cards.put(
          Integer.toString(cards.size() + 1),
          Stream.of(line.split(" "))
              .map(
                  round ->
                      new TieBreaks.Round(
                          round.length() > 1 ? round.substring(1) : null,
                          Math.max(0, "-=+".indexOf(round.charAt(0))) / 2.0,
                          round.equals(".")))
              .toList());
    }
    return new TieBreaks(cards);
  }
}
