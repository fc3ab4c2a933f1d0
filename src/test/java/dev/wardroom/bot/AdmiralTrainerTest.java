package dev.wardroom.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("EnumOrdinal") // Clues travel in arrays, in their order.
class AdmiralTrainerTest {
  @Test
  void printsATableThatReadsBackTheSame() {
    assertThat(ClueWeights.parse(AdmiralTrainer.print(ClueWeights.TABLE)))
        .isDeepEqualTo(ClueWeights.TABLE);
  }

  @Test
  void anOutlookHasAValueForEveryClue() {
    Chart chart = Chart.of(Sketch.classic("o x"));
    double[] clues =
        new Outlook(chart, Posterior.quick(chart, Prior.uniform(Ruleset.CLASSIC)))
            .clues(Sketch.cell("B2"));

    assertThat(clues).hasSize(Clue.COUNT);
    assertThat(clues[Clue.LEAD.ordinal()]).isCloseTo(1, within(0.05));
    assertThat(clues[Clue.SEARCH_ON_RIM.ordinal()]).isZero();
    assertThat(clues[Clue.SEARCH_BESIDE_RIM.ordinal()]).isPositive();
  }

  @Test
  void leastSquaresRecoversALine() {
    LeastSquares regression = new LeastSquares(2);
    for (int x = 0; x < 5; x++) {
      regression.add(new double[] {1, x}, 3 - 2 * x);
    }

    assertThat(regression.solve()).containsExactly(new double[] {3, -2}, within(1e-9));
  }

  @Test
  void theLuckOfAShotAveragesZero() {
    double[] sums = new double[Luck.SUMS];
    Chart empty = new Chart(Ruleset.CLASSIC, List.of());
    for (Fleet fleet : Sketch.fleets(Ruleset.CLASSIC, Placer.UNIFORM, 5000)) {
      Luck.add(empty, fleet, Sketch.cell("E5"), sums, 0);
    }

    // Without the chance taken off, the carrier's sum alone would be over 300.
    assertThat(Arrays.stream(sums).map(Math::abs).max().orElseThrow()).isBetween(0.1, 80.0);
  }
}
