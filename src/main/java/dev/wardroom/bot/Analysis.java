package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.SeatView;
import dev.wardroom.rules.Secret;
import dev.wardroom.rules.Shot;
import dev.wardroom.rules.Status;
import dev.wardroom.rules.Views;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The accuracy and luck of each player's shots in a finished game.
 *
 * @param seats a summary for each seat, or null for one whose opponent never placed a fleet
 * @param shots both players' shots, in the order fired
 */
public record Analysis(List<@Nullable Summary> seats, List<Step> shots) {
  /**
   * One shot, compared with the best shot that was available.
   *
   * @param best the likeliest cell, which is the chosen one if none was likelier. In salvo, each
   *     shot is paired with a different cell of the best volley
   * @param heat the {@link HeatMap} before the shot, or in salvo before its volley
   */
  public record Step(
      Seat seat,
      int turn,
      Cell cell,
      Shot.Result result,
      double chance,
      Cell best,
      double bestChance,
      List<Double> heat) {}

  /**
   * The totals of one player.
   *
   * @param accuracy the mean of {@code chance / bestChance}, or 0 if they never fired
   * @param luck {@code hits - expectedHits}
   */
  public record Summary(
      int shots,
      int hits,
      double accuracy,
      double expectedHits,
      double luck,
      List<LevelShots> levels) {}

  /** How many shots a level needs to sink the same fleet, as {@link Practice} counts them. */
  public record LevelShots(Level level, int shots) {}

  /** Takes some tens of milliseconds, so keep it off an event loop. */
  public static Analysis of(Game finished) {
    if (finished.status() != Status.ENDED) {
      throw new IllegalArgumentException("game " + finished.id() + " has not ended");
    }
    List<Step> steps = new ArrayList<>();
    List<List<Shot>> known = List.of(new ArrayList<>(), new ArrayList<>());
    for (Event event : finished.events()) {
      if (event instanceof Event.Fired fired) {
        List<Shot> before = known.get(fired.seat().index());
        int due = fired.shots().size();
        steps.addAll(
            analyseTurn(fired, new SeatView(finished.ruleset(), before, fired.turn(), due)));
        before.addAll(fired.shots());
      }
    }
    List<@Nullable Summary> seats = new ArrayList<>();
    for (Seat seat : Seat.BOTH) {
      List<Step> own = steps.stream().filter(step -> step.seat() == seat).toList();
      seats.add(
          Views.revealed(finished, seat.other())
              .map(fleet -> summarise(own, levelsAgainst(finished, fleet)))
              .orElse(null));
    }
    return new Analysis(Collections.unmodifiableList(seats), List.copyOf(steps));
  }

  private static List<Step> analyseTurn(Event.Fired fired, SeatView view) {
    HeatMap heat = HeatMap.of(view);
    CellSet chosen = CellSet.of(fired.shots().stream().map(Shot::cell).toList());
    List<Cell> bestVolley =
        CellSet.ALL.minus(TrackingGrid.of(view).fired).toList().stream()
            .sorted(
                Comparator.comparingDouble(heat::chance).thenComparing(chosen::contains).reversed())
            .limit(view.due())
            .toList();
    Deque<Cell> notChosen = new ArrayDeque<>(bestVolley);
    notChosen.removeIf(chosen::contains);
    List<Step> steps = new ArrayList<>();
    for (Shot shot : fired.shots()) {
      Cell best = bestVolley.contains(shot.cell()) ? shot.cell() : notChosen.removeFirst();
      steps.add(
          new Step(
              fired.seat(),
              fired.turn(),
              shot.cell(),
              shot.result(),
              heat.chance(shot.cell()),
              best,
              heat.chance(best),
              heat.chances()));
    }
    return steps;
  }

  private static Summary summarise(List<Step> steps, List<LevelShots> levels) {
    int hits = (int) steps.stream().filter(step -> step.result() != Shot.Result.MISS).count();
    double expected = steps.stream().mapToDouble(Step::chance).sum();
    // The last volley of a salvo game may have to include cells with no chance at all.
    double accuracy =
        steps.stream()
            .mapToDouble(step -> step.bestChance() == 0 ? 1 : step.chance() / step.bestChance())
            .average()
            .orElse(0);
    return new Summary(
        steps.size(),
        hits,
        HeatMap.rounded(accuracy),
        HeatMap.rounded(expected),
        HeatMap.rounded(hits - expected),
        levels);
  }

  private static List<LevelShots> levelsAgainst(Game game, Fleet fleet) {
    Secret seed = new Dice(game.id().hashCode()).secret();
    List<LevelShots> levels = new ArrayList<>();
    for (Level level : Level.values()) {
      Gunner gunner = Gunner.of(level, game.ruleset(), seed, List.of());
      levels.add(new LevelShots(level, Practice.sink(game.ruleset(), fleet, gunner::aim).size()));
    }
    return List.copyOf(levels);
  }
}
