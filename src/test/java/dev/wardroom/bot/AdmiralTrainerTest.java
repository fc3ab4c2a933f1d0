package dev.wardroom.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("EnumOrdinal") // Feature values are arrays indexed by ordinal.
class AdmiralTrainerTest {
  @Test
  void printsATableThatReadsBackTheSame() {
    assertThat(FeatureWeights.parse(AdmiralTrainer.print(FeatureWeights.TABLE)))
        .isDeepEqualTo(FeatureWeights.TABLE);
  }

  @Test
  void theExtractorGivesAValueForEveryFeature() {
    TrackingGrid grid = TrackingGrid.of(Sketch.classic("o x"));
    double[] features =
        new FeatureExtractor(grid, Posterior.approximate(grid, Prior.uniform(Ruleset.CLASSIC)))
            .features(Sketch.cell("B2"));

    assertThat(features).hasSize(Feature.COUNT);
    assertThat(features[Feature.FOLLOW_UP.ordinal()]).isCloseTo(1, within(0.05));
    assertThat(features[Feature.SEARCH_ON_EDGE.ordinal()]).isZero();
    assertThat(features[Feature.SEARCH_BESIDE_EDGE.ordinal()]).isPositive();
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
    TrackingGrid empty = new TrackingGrid(Ruleset.CLASSIC, List.of());
    for (Fleet fleet : Sketch.fleets(Ruleset.CLASSIC, Placer.UNIFORM, 5000)) {
      Luck.add(empty, fleet, Sketch.cell("E5"), sums, 0);
    }

    // Without the chance taken off, the carrier's sum alone would be over 300.
    assertThat(Arrays.stream(sums).map(Math::abs).max().orElseThrow()).isBetween(0.1, 80.0);
  }
}
