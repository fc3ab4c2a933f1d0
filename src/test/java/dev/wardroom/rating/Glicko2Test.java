package dev.wardroom.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Glicko2Test {

  @Test
  void glickmansExampleComesOutAsInHisPaper() {
    Rating after =
        Glicko2.after(
            new Rating(1500, 200, 0.06),
            List.of(
                new Glicko2.Result(new Rating(1400, 30, 0.06), 1),
                new Glicko2.Result(new Rating(1550, 100, 0.06), 0),
                new Glicko2.Result(new Rating(1700, 300, 0.06), 0)));

    assertThat(after.value()).isCloseTo(1464.06, within(0.02));
    assertThat(after.deviation()).isCloseTo(151.52, within(0.02));
    assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
  }

  /** The expected figures are from the paper's formulas, with step 5 solved by bisection. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          # the player, the opponent, the score, the player afterwards
          1500, 350, 0.06, 1500, 350, 1, 1662.311, 290.319, 0.0599997
          1500, 350, 0.06, 1500, 350, 0, 1337.689, 290.319, 0.0599997
          1800, 60, 0.06, 1400, 80, 1, 1801.986, 60.593, 0.0599990
          1200, 50, 0.06, 2200, 50, 1, 1214.777, 51.068, 0.0600130
          1500, 80, 0.9, 1500, 80, 1, 1569.226, 157.527, 0.8983402
          1500, 80, 0.9, 1900, 80, 1, 1649.985, 172.532, 0.9281127
          2500, 350, 0.3, 500, 50, 1, 2500.008, 350.000, 0.3000000
          """)
  void oneGameMovesARatingAsTheFormulasSay(
      double value,
      double deviation,
      double volatility,
      double theirValue,
      double theirDeviation,
      double score,
      double newValue,
      double newDeviation,
      double newVolatility) {
    Rating after =
        Glicko2.after(
            new Rating(value, deviation, volatility),
            List.of(new Glicko2.Result(new Rating(theirValue, theirDeviation, 0.06), score)));

    assertThat(after.value()).isCloseTo(newValue, within(0.002));
    assertThat(after.deviation()).isCloseTo(newDeviation, within(0.002));
    assertThat(after.volatility()).isCloseTo(newVolatility, within(1e-6));
  }

  @Test
  void leaderboardsRankByTheRatingLessTwiceTheDeviation() {
    assertThat(new Rating(1700, 80, 0.06).floor()).isEqualTo(1540);
  }

  @Test
  void aGreatUpsetRaisesVolatility() {
    Rating after =
        Glicko2.after(
            new Rating(1200, 50, 0.06), List.of(new Glicko2.Result(new Rating(2200, 50, 0.06), 1)));

    assertThat(after.volatility()).isBetween(0.060001, 0.061);
    assertThat(after.value()).isGreaterThan(1200);
  }

  @Test
  void aRatingIsProvisionalAboveADeviationOf110() {
    assertThat(Rating.INITIAL).isEqualTo(new Rating(1500, 350, 0.06));
    assertThat(new Rating(1500, 110, 0.06).provisional()).isFalse();
    assertThat(new Rating(1500, 110.01, 0.06).provisional()).isTrue();
  }

  @Test
  void anIdleYearMakesASettledRatingProvisionalAndNoWaitPassesANewcomersDeviation() {
    Rating settled = new Rating(1800, 60, 0.06);

    assertThat(Glicko2.idle(settled, 300).provisional()).isFalse();
    assertThat(Glicko2.idle(settled, 366).provisional()).isTrue();
    assertThat(Glicko2.idle(settled, 100_000)).isEqualTo(new Rating(1800, 350, 0.06));
  }
}
