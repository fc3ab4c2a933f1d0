package dev.wardroom.rating.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;

/**
 * What the boards look like under one set of rules, as means over seasons with the seeds 1, 2, ….
 */
final class Figures {
  private final List<Season> seasons = new ArrayList<>();
  private final List<Double> afterAWeek = new ArrayList<>();

  Figures(Rules rules, int seeds) {
    for (long seed : LongStream.rangeClosed(1, seeds).toArray()) {
      Season season = new Season(rules, seed);
      season.playUntil(7);
      afterAWeek.add(agreement(season));
      season.playUntil(Season.DAYS);
      seasons.add(season);
    }
  }

  double agreementAfterAWeek() {
    return mean(afterAWeek, each -> each);
  }

  double agreement() {
    return mean(seasons, Figures::agreement);
  }

  /** Spearman's correlation of the honest players' places with their true order. */
  private static double agreement(Season season) {
    List<Member> board = board(season);
    List<Member> truth = bestFirst(board, member -> member.strength);
    double squares = mean(board, each -> Math.pow(board.indexOf(each) - truth.indexOf(each), 2));
    return 1 - 6 * squares / (Math.pow(board.size(), 2) - 1);
  }

  /** How many of the ten strongest honest players are among the first ten honest ones. */
  double trueTopTen() {
    return mean(
        seasons,
        season -> {
          List<Member> board = board(season);
          List<Member> best = bestFirst(board, member -> member.strength).subList(0, 10);
          return board.stream().limit(10).filter(best::contains).count();
        });
  }

  double lossesThatLifted() {
    return mean(seasons, season -> season.lossesThatLifted);
  }

  /** The place that one such player has among the honest ones. */
  double place(Kind kind) {
    return meanOver(
        kind,
        season ->
            cheat ->
                1
                    + season.all(Kind.HONEST).stream()
                        .filter(
                            each ->
                                season.rules.score(each.standing)
                                    > season.rules.score(cheat.standing))
                        .count());
  }

  double rating(Kind kind) {
    return meanOver(kind, season -> member -> member.standing.rating().value());
  }

  /** The share of them whose rating is not provisional. */
  double established(Kind kind) {
    return meanOver(kind, season -> member -> member.standing.rating().provisional() ? 0 : 1);
  }

  private double meanOver(Kind kind, Function<Season, ToDoubleFunction<Member>> figure) {
    return mean(seasons, season -> mean(season.all(kind), figure.apply(season)));
  }

  private static List<Member> board(Season season) {
    return bestFirst(
        season.all(Kind.HONEST).stream().filter(member -> member.ratedGames > 0).toList(),
        member -> season.rules.score(member.standing));
  }

  private static List<Member> bestFirst(List<Member> members, ToDoubleFunction<Member> measure) {
    return members.stream().sorted(Comparator.comparingDouble(measure).reversed()).toList();
  }

  private static <T> double mean(List<T> items, ToDoubleFunction<T> figure) {
    return items.stream().mapToDouble(figure).average().orElseThrow();
  }
}
