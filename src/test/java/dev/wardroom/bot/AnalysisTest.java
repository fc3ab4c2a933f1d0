package dev.wardroom.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Shot;
import dev.wardroom.rules.Views;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AnalysisTest {
  @ParameterizedTest
  @EnumSource(Ruleset.class)
  void judgesEveryShotByWhatItsPlayerKnewBeforeTheTurn(Ruleset ruleset) {
    Game finished = Exhibition.play(ruleset, Level.LINE, Level.DENSITY, 1);
    Deque<Analysis.Step> steps = new ArrayDeque<>(Analysis.of(finished).shots());

    Game game = Game.of(finished.setup());
    for (Event event : finished.events()) {
      if (event instanceof Event.Fired fired) {
        HeatMap heat = HeatMap.of(Views.seat(game, fired.seat()));
        for (Shot shot : fired.shots()) {
          Analysis.Step step = steps.removeFirst();
          assertThat(step)
              .isEqualTo(
                  new Analysis.Step(
                      fired.seat(),
                      fired.turn(),
                      shot.cell(),
                      shot.result(),
                      heat.chance(shot.cell()),
                      step.best(),
                      heat.chance(step.best()),
                      heat.chances()));
          assertThat(step.bestChance()).isGreaterThanOrEqualTo(step.chance());
        }
      }
      game = game.apply(event);
    }
    assertThat(steps).isEmpty();
  }

  @Test
  void aVolleyIsJudgedAgainstTheBestVolleyOfItsSize() {
    List<Analysis.Step> volley =
        Analysis.of(Exhibition.play(Ruleset.SALVO, Level.RANDOM, Level.RANDOM, 1))
            .shots()
            .subList(0, 5);
    List<Double> bestFive =
        volley.get(0).heat().stream().sorted(Comparator.reverseOrder()).limit(5).toList();

    assertThat(volley).map(Analysis.Step::best).doesNotHaveDuplicates();
    assertThat(volley).map(Analysis.Step::bestChance).containsExactlyInAnyOrderElementsOf(bestFive);
  }

  @Test
  void aCarefulPlayerIsMoreAccurateThanARandomOne() {
    Game game = Exhibition.play(Ruleset.CLASSIC, Level.DENSITY, Level.RANDOM, 1);
    Analysis analysis = Analysis.of(game);
    Analysis.Summary winner = analysis.seats().get(0);

    assertThat(winner.shots()).isEqualTo(game.shotsBy(Seat.HOST));
    assertThat(winner.hits()).isEqualTo(17);
    assertThat(winner.luck()).isCloseTo(17 - winner.expectedHits(), within(0.001));
    assertThat(winner.accuracy()).isBetween(0.95, 1.0);
    assertThat(analysis.seats().get(1).accuracy()).isBetween(0.05, 0.6);
    assertThat(winner.levels()).map(Analysis.LevelShots::level).containsExactly(Level.values());
    assertThat(winner.levels()).allMatch(level -> level.shots() >= 17 && level.shots() <= 100);
    assertThat(Analysis.of(game)).isEqualTo(analysis);
  }

  @Test
  void aSeatWhoseOpponentNeverPlacedHasNoSummary() {
    Game whole = Exhibition.play(Ruleset.CLASSIC, Level.LINE, Level.LINE, 1);
    Game onlyHostPlaced = Game.of(whole.setup()).apply(whole.events().subList(0, 3));
    Analysis analysis =
        Analysis.of(onlyHostPlaced.apply(new Event.Ended(0, null, EndReason.ABORTED)));

    assertThat(analysis.shots()).isEmpty();
    assertThat(analysis.seats().get(0)).isNull();
    assertThat(analysis.seats().get(1).shots()).isZero();
    assertThatThrownBy(() -> Analysis.of(onlyHostPlaced)).hasMessageContaining("has not ended");
  }
}
