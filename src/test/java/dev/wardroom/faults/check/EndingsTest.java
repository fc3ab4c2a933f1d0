package dev.wardroom.faults.check;

import static dev.wardroom.faults.check.SampleRun.GAME;
import static dev.wardroom.faults.check.SampleRun.WINNER;
import static dev.wardroom.faults.check.Violation.Rule.NOT_ENDED_ONCE;
import static dev.wardroom.faults.check.Violation.Rule.SEAT_HELD;
import static dev.wardroom.faults.check.Violation.Rule.TIMED_OUT;
import static dev.wardroom.faults.check.Violation.Rule.WRONG_RECORD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.faults.check.Ledger.MatchSeat;
import dev.wardroom.faults.check.Ledger.Standing;
import dev.wardroom.faults.check.Ledger.Tally;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Doctored endings, clocks and records. */
class EndingsTest {
  private final SampleRun run = new SampleRun();

  @Test
  void aGameMustEnd() {
    assertThat(run.check()).contains(NOT_ENDED_ONCE);
  }

  @Test
  void aGameEndsOnlyOnce() {
    assertThat(run.finish()).isEmpty();
    run.game = run.game.apply(run.game.ending().orElseThrow());

    assertThat(run.check()).contains(NOT_ENDED_ONCE);
  }

  @Test
  void anEndedGamesRowIsClosedAndItsSeatsAreFree() {
    run.closed = false;
    run.heldSeats.add("ann in " + GAME);

    assertThat(run.finish()).containsExactly(NOT_ENDED_ONCE, SEAT_HELD);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 5, 10000, true",
    "0, 5, 9999, false",
    "1, 5, 10000, false",
    "0, 3, 10000, false",
    ",, 60000, false"
  })
  void timeRunsOutOnlyOnThePlayerWhoWalkedOutAndNotEarly(
      Integer seat, Integer turn, long waitedMs, boolean fair) {
    if (seat != null) {
      run.seen.walkOut(seat, turn);
    }
    run.game = run.game.apply(new Event.Ended(run.now + waitedMs, Seat.VISITOR, EndReason.TIMEOUT));

    assertThat(run.check()).isEqualTo(fair ? List.of() : List.of(TIMED_OUT));
  }

  @Test
  void anAbortThatNobodyAskedForIsATimeoutToo() {
    run.game = run.game.apply(new Event.Ended(run.now + 10_000, null, EndReason.ABORTED));

    assertThat(run.check()).contains(TIMED_OUT);
  }

  @Test
  void aTimeoutComesWithWhatThePlayerSentAndHeardAndTheFaultsAroundIt() {
    run.show(run.seen.openFeed("ann on node-2", run.now), Feed.Kind.STATE);
    run.answer(Move.fire(0, 5, List.of("A1")), "try-again");
    run.seen.keepTraffic(0, "heard a frame\nsent a command");
    run.history.timeline.note(run.now - 3_600_000, "an old fault");
    run.history.timeline.note(run.now, "the disk is full");
    run.game = run.game.apply(new Event.Ended(run.now + 10_000, Seat.VISITOR, EndReason.TIMEOUT));

    assertThat(run.violations().get(0).evidence())
        .contains(
            "try-again", "ann on node-2", "STATE 8", "seat 0: sent a command", "the disk is full")
        .doesNotContain("an old fault");
  }

  static Stream<Consumer<SampleRun>> wrongRecords() {
    return Stream.of(
        run -> run.matchSeats.remove(1),
        run -> run.matchSeats.add(run.matchSeats.get(1)),
        run -> run.matchSeats.set(1, new MatchSeat(GAME, "bob", false, 1500.0, WINNER)),
        run -> run.matchSeats.set(1, new MatchSeat(GAME, "bob", true, null, null)),
        run -> run.matchSeats.set(1, new MatchSeat(GAME, "bob", true, 1501.0, WINNER)),
        run -> run.matchSeats.set(1, new MatchSeat(GAME, "bob", true, 1500.0, WINNER + 1)),
        run -> run.standings.remove(1),
        run -> run.standings.set(1, new Standing("bob", Ruleset.CLASSIC, WINNER, 2, 1)),
        run -> run.standings.set(1, new Standing("bob", Ruleset.CLASSIC, WINNER, 1, 0)),
        run -> run.standings.set(1, new Standing("bob", Ruleset.CLASSIC, 1720, 1, 1)),
        run -> run.standings.add(new Standing("bob", Ruleset.SALVO, WINNER, 1, 1)),
        run -> run.tallies.remove(1),
        run -> run.tallies.set(1, new Tally("bob", false, 2, 2)));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("wrongRecords")
  void aGameCountsExactlyOnce(Consumer<SampleRun> doctor) {
    doctor.accept(run);

    assertThat(run.finish()).containsExactly(WRONG_RECORD);
  }
}
