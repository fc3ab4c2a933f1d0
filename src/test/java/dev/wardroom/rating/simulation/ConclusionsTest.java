package dev.wardroom.rating.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/** What docs/ratings.md concludes, from the first few of its seasons. */
class ConclusionsTest {
  private static final Figures BEFORE = new Figures(Rules.BEFORE, 3);
  private static final Figures AFTER = new Figures(Rules.AFTER, 3);

  @Test
  void theBoardFindsTheTrueOrderAsWellAsBeforeAndNoLossLiftsAnybody() {
    assertThat(AFTER.agreement()).isGreaterThan(0.88).isCloseTo(BEFORE.agreement(), within(0.02));
    assertThat(BEFORE.lossesThatLifted()).isPositive();
    assertThat(AFTER.lossesThatLifted()).isZero();
  }

  @Test
  void theScriptFallsFromTheTopToTheMiddle() {
    assertThat(BEFORE.place(Kind.SCRIPT)).isLessThan(10);
    assertThat(AFTER.place(Kind.SCRIPT)).isGreaterThan(120);
  }

  @Test
  void farmingBesideHonestPlayAndDodgingPayLessAndSandbaggingNeverPaid() {
    assertThat(AFTER.rating(Kind.PLAYING_FARMER))
        .isLessThan(BEFORE.rating(Kind.PLAYING_FARMER) - 150);
    assertThat(AFTER.rating(Kind.DODGER)).isLessThan(BEFORE.rating(Kind.DODGER) - 40);
    assertThat(BEFORE.place(Kind.SANDBAGGER)).isGreaterThan(BEFORE.place(Kind.HONEST));
    assertThat(AFTER.place(Kind.SANDBAGGER)).isGreaterThan(AFTER.place(Kind.HONEST));
  }

  @Test
  void whoOnlyBeatsNewAccountsCanStillClimbButIsNotEstablished() {
    assertThat(AFTER.place(Kind.FARMER)).isLessThan(10);
    assertThat(AFTER.place(Kind.STAGER)).isLessThan(10);
    assertThat(AFTER.established(Kind.FARMER)).isZero();
    assertThat(AFTER.established(Kind.STAGER)).isZero();
    assertThat(AFTER.established(Kind.HONEST)).isGreaterThan(0.99);
  }
}
