package dev.wardroom.tournament.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Pairs whoever is free in an arena with a neighbour in the standings. */
public final class ArenaPairing {
  /**
   * An entrant who could play now.
   *
   * @param impatient whether they have waited so long that their last opponent will do
   */
  public record Free(String id, boolean impatient) {}

  private ArenaPairing() {}

  /**
   * Pairs as many as it can, and nobody twice.
   *
   * @param free longest wait first, so that an odd one out is the latest to have come
   * @param standIns CPU levels, which only play those who are left over
   */
  public static List<Pair> pair(List<Free> free, List<String> standIns, List<Meeting> meetings) {
    Map<String, Integer> wins = Meeting.wins(meetings);
    Map<String, Integer> firstMoves = Meeting.firstMoves(meetings);
    Map<String, String> lastOpponents = new HashMap<>();
    for (Meeting meeting : meetings) {
      Pair pair = meeting.pair();
      pair.players().forEach(id -> lastOpponents.put(id, requireNonNull(pair.opponentOf(id))));
    }
    List<Free> waiting = new ArrayList<>(free);
    List<String> spare = new ArrayList<>(standIns);
    List<Pair> pairs = new ArrayList<>();
    while (!waiting.isEmpty()) {
      Free one = waiting.remove(0);
      Predicate<String> justMet =
          id -> id.equals(lastOpponents.get(one.id())) || one.id().equals(lastOpponents.get(id));
      Comparator<String> best =
          Comparator.comparing(justMet::test)
              .thenComparing(
                  id -> Math.abs(wins.getOrDefault(id, 0) - wins.getOrDefault(one.id(), 0)));
      waiting.stream()
          .filter(other -> !justMet.test(other.id()) || (one.impatient() && other.impatient()))
          .map(Free::id)
          .min(best)
          .or(() -> spare.stream().min(best))
          .ifPresent(
              other -> {
                waiting.removeIf(each -> each.id().equals(other));
                spare.remove(other);
                pairs.add(Pair.balanced(pairs.size(), one.id(), other, firstMoves));
              });
    }
    return pairs;
  }
}
