package dev.wardroom.tournament.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pair in its round, with its result so far.
 *
 * @param winner null while it is open, and if both have lost
 */
public record Meeting(int round, Pair pair, State state, @Nullable String winner) {
  /** How far a meeting has come. */
  public enum State {
    OPEN,
    PLAYED,
    /** A bye, or a result that games did not decide. */
    UNPLAYED
  }

  public boolean wonBy(String player) {
    return player.equals(winner);
  }

  /**
   * For each entrant, how many more of their meetings they have begun than their opponents have.
   */
  static Map<String, Integer> firstMoves(List<Meeting> meetings) {
    Map<String, Integer> balance = new HashMap<>();
    for (Meeting meeting : meetings) {
      String second = meeting.pair().second();
      if (second != null) {
        balance.merge(meeting.pair().first(), 1, Integer::sum);
        balance.merge(second, -1, Integer::sum);
      }
    }
    return balance;
  }

  /** Each entrant's wins. A bye that has a winner counts as one. */
  static Map<String, Integer> wins(List<Meeting> meetings) {
    return meetings.stream()
        .flatMap(meeting -> Stream.ofNullable(meeting.winner()))
        .collect(Collectors.toMap(winner -> winner, winner -> 1, Integer::sum));
  }
}
