package dev.wardroom.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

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
