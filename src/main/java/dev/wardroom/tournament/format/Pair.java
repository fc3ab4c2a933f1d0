package dev.wardroom.tournament.format;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Two entrants who are to meet, or one who has a bye.
 *
 * @param board its place in the round, from 0
 * @param first has the first move in the first game
 */
public record Pair(int board, String first, @Nullable String second) {
  /** Gives the first move to whoever has had it less often, or else to {@code one}. */
  static Pair balanced(int board, String one, String other, Map<String, Integer> firstMoves) {
    return firstMoves.getOrDefault(one, 0) <= firstMoves.getOrDefault(other, 0)
        ? new Pair(board, one, other)
        : new Pair(board, other, one);
  }

  public List<String> players() {
    return second == null ? List.of(first) : List.of(first, second);
  }

  /** Null for a bye. */
  public @Nullable String opponentOf(String player) {
    return player.equals(first) ? second : first;
  }
}
