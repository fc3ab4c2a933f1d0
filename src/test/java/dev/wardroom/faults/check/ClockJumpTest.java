package dev.wardroom.faults.check;

import static dev.wardroom.faults.check.Violation.Rule.FROZEN_CLOCK;
import static dev.wardroom.faults.check.Violation.Rule.TIMED_OUT;
import static dev.wardroom.faults.check.Violation.Rule.WRONG_TIME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.rules.Command;
import dev.wardroom.rules.Deadlines;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Doctored histories in which the database's clock jumps. */
class ClockJumpTest {
  private static final long HOUR = 3_600_000;

  private final SampleRun run = new SampleRun();

  @ParameterizedTest
  @CsvSource({"1", "-1"})
  void eventsFollowTheClockButNeverGoBack(int hours) {
    jump(hours * HOUR);
    run.now += 100_000;
    run.play(run.shot("A1"));

    assertThat(run.finish()).isEmpty();
  }

  @Test
  void aNodeThatDoesNotFollowFails() {
    jump(HOUR);
    run.now += 100_000;
    run.offset = 0;

    assertThat(run.finish()).containsExactly(WRONG_TIME);
  }

  @ParameterizedTest
  @CsvSource({"30000, 60000, true", "3610000, 1000, true", "3610000, 60000, false"})
  void aJumpBackProlongsNoTurn(long remainingMs, long sinceJumpMs, boolean fair) {
    jump(-HOUR);
    run.seen.sawClock(remainingMs, run.now + sinceJumpMs);

    assertThat(run.finish()).isEqualTo(fair ? List.of() : List.of(FROZEN_CLOCK));
  }

  @ParameterizedTest
  @CsvSource({"10000, true", "3000, false"})
  void aJumpForwardShortensNoTurn(long waitedMs, boolean fair) {
    run.seen.walkOut(0, 5);
    jump(HOUR);
    run.now += waitedMs;
    run.store(new Command.Expire());
    run.seen.saw(9, SampleRun.event(run.game, 9), run.now);

    assertThat(run.check()).isEqualTo(fair ? List.of() : List.of(TIMED_OUT));
  }

  @ParameterizedTest
  @CsvSource({"0, true", "1, false"})
  void aTimeoutLongAfterAJumpBackIsDatedAtItsDeadlineAndNoLater(long lateMs, boolean fair) {
    jump(-HOUR);
    run.now += 100_000;
    run.play(run.shot("A1"));
    run.play(run.shot("A1"));
    run.seen.walkOut(0, 7);
    run.now += 10_000;
    run.game = run.game.after(new Command.Expire(), Deadlines.of(run.game) + lateMs);
    run.seen.saw(11, SampleRun.event(run.game, 11), run.now);

    assertThat(run.check()).isEqualTo(fair ? List.of() : List.of(WRONG_TIME));
  }

  private void jump(long millis) {
    run.offset = millis;
    run.history.timeline.clockJumped(run.now, Duration.ofMillis(millis));
  }
}
