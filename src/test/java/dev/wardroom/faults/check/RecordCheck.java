package dev.wardroom.faults.check;

import dev.wardroom.faults.check.Ledger.MatchSeat;
import dev.wardroom.faults.check.Ledger.Standing;
import dev.wardroom.faults.check.Ledger.Tally;
import dev.wardroom.faults.check.Violation.Rule;
import dev.wardroom.rating.Glicko2;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Works out every match seat, rating and tally again from the logs, counting each game once, and
 * compares them with the stored ones. Clients give up no game so early that it would go unrated.
 */
final class RecordCheck {
  private static final double ROUNDING = 1e-6;

  private final List<MatchSeat> matchSeats = new ArrayList<>();
  private final Map<String, Rating> ratings = new HashMap<>();
  private final Map<String, Standing> standings = new HashMap<>();
  private final Map<String, Tally> tallies = new HashMap<>();

  private RecordCheck() {}

  /** {@code games} are in the order in which they were played. */
  static void run(List<Game> games, Ledger ledger, Consumer<Violation> found) {
    RecordCheck due = new RecordCheck();
    games.stream()
        .filter(game -> game.ending().isPresent() && game.isFilled(Seat.VISITOR))
        .forEach(due::count);
    compare(
        due.matchSeats,
        ledger.matchSeats(),
        seat -> seat.game() + seat.player(),
        (a, b) ->
            Objects.equals(a.won(), b.won())
                && near(a.before(), b.before())
                && near(a.after(), b.after()),
        found);
    compare(
        due.standings.values(),
        ledger.standings(),
        standing -> standing.player() + standing.ruleset(),
        (a, b) -> a.games() == b.games() && a.wins() == b.wins() && near(a.rating(), b.rating()),
        found);
    compare(
        due.tallies.values(),
        ledger.tallies(),
        tally -> tally.player() + tally.againstCpu(),
        Tally::equals,
        found);
  }

  private void count(Game game) {
    Seat winner = game.ending().orElseThrow().winner();
    List<Rating> before =
        Seat.BOTH.stream()
            .map(
                seat ->
                    ratings.getOrDefault(game.player(seat).id() + game.ruleset(), Rating.INITIAL))
            .toList();
    for (Seat seat : Seat.BOTH.stream().filter(each -> !game.isCpu(each)).toList()) {
      String player = game.player(seat).id();
      if (winner == null) {
        matchSeats.add(new MatchSeat(game.id(), player, null, null, null));
        continue;
      }
      int wins = winner == seat ? 1 : 0;
      tallies.merge(
          player + game.againstCpu(),
          new Tally(player, game.againstCpu(), 1, wins),
          (sum, one) -> new Tally(player, one.againstCpu(), sum.games() + 1, sum.wins() + wins));
      if (game.setup().terms().rated()) {
        rate(game, player, before.get(seat.index()), before.get(seat.other().index()), wins);
      } else {
        matchSeats.add(new MatchSeat(game.id(), player, wins == 1, null, null));
      }
    }
  }

  private void rate(Game game, String player, Rating before, Rating opponent, int wins) {
    Rating after = Glicko2.after(before, List.of(new Glicko2.Result(opponent, wins)));
    ratings.put(player + game.ruleset(), after);
    matchSeats.add(new MatchSeat(game.id(), player, wins == 1, before.value(), after.value()));
    standings.merge(
        player + game.ruleset(),
        new Standing(player, game.ruleset(), after.value(), 1, wins),
        (sum, one) ->
            new Standing(player, one.ruleset(), one.rating(), sum.games() + 1, sum.wins() + wins));
  }

  private static <T> void compare(
      Collection<T> due,
      List<T> stored,
      Function<T, String> key,
      BiPredicate<T, T> agree,
      Consumer<Violation> found) {
    Map<String, T> unmatched = new HashMap<>();
    due.forEach(row -> unmatched.put(key.apply(row), row));
    for (T row : stored) {
      T expected = unmatched.remove(key.apply(row));
      if (expected == null || !agree.test(expected, row)) {
        found.accept(Rule.WRONG_RECORD.by("stored " + row + ", but the logs give " + expected));
      }
    }
    unmatched.values().forEach(row -> found.accept(Rule.WRONG_RECORD.by("missing " + row)));
  }

  private static boolean near(Double a, Double b) {
    return (a == null || b == null) ? Objects.equals(a, b) : Math.abs(a - b) < ROUNDING;
  }
}
