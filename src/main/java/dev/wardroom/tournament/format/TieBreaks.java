package dev.wardroom.tournament.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tie-breaks as in FIDE's regulations of 2023 (Handbook C.07), articles 6, 8.1, 9.1 and 16. */
final class TieBreaks {
  /**
   * One round of one entrant.
   *
   * @param opponent null unless the round was played
   * @param absent whether the entrant was not paired at all, by their own choice
   */
  record Round(@Nullable String opponent, double points, boolean absent) {}

  private final Map<String, List<Round>> cards;
  private final Map<String, Double> points = new HashMap<>();
  private final Map<String, Double> asOpponent = new HashMap<>();

  /** Takes each entrant's rounds, in order. */
  TieBreaks(Map<String, List<Round>> cards) {
    this.cards = cards;
    cards.forEach(
        (id, card) -> {
          int present = card.size();
          while (present > 0 && card.get(present - 1).absent()) {
            present--;
          }
          points.put(id, sum(card));
          // The rounds after a withdrawal count as draws, so that it costs earlier opponents
          // little.
          asOpponent.put(id, sum(card.subList(0, present)) + (card.size() - present) / 2.0);
        });
  }

  double points(String id) {
    return points.getOrDefault(id, 0.0);
  }

  /** The sum of the opponents' scores. */
  double buchholz(String id) {
    return cardOf(id).stream().mapToDouble(round -> opponentsScore(id, round)).sum();
  }

  /** The sum of the opponents' scores, each times the points taken from them. */
  double sonnebornBerger(String id) {
    return cardOf(id).stream()
        .mapToDouble(round -> round.points() * opponentsScore(id, round))
        .sum();
  }

  /**
   * Splits entrants who are level by their results against each other, best first. It does so only
   * if they have all met, and then again for any who are still level.
   */
  List<List<String>> byDirectResult(List<String> level) {
    Map<Double, List<String>> byScore = new TreeMap<>(Comparator.reverseOrder());
    for (String id : level) {
      Map<String, Double> against =
          cardOf(id).stream()
              .filter(round -> round.opponent() != null && level.contains(round.opponent()))
              .collect(
                  Collectors.groupingBy(
                      round -> requireNonNull(round.opponent()),
                      Collectors.averagingDouble(Round::points)));
      if (against.size() < level.size() - 1) {
        return List.of(level);
      }
      double score = against.values().stream().mapToDouble(Double::doubleValue).sum();
      byScore.computeIfAbsent(score, none -> new ArrayList<>()).add(id);
    }
    return byScore.size() == 1
        ? List.of(level)
        : byScore.values().stream().flatMap(group -> byDirectResult(group).stream()).toList();
  }

  /** A round that was not played counts as one against somebody with the entrant's own score. */
  private double opponentsScore(String id, Round round) {
    return round.opponent() == null ? points(id) : asOpponent.getOrDefault(round.opponent(), 0.0);
  }

  private List<Round> cardOf(String id) {
    return cards.getOrDefault(id, List.of());
  }

  private static double sum(List<Round> rounds) {
    return rounds.stream().mapToDouble(Round::points).sum();
  }
}
