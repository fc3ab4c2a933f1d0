package dev.wardroom.faults.check;

import static dev.wardroom.faults.check.Violation.Rule.BAD_ANSWER;
import static dev.wardroom.faults.check.Violation.Rule.BROKEN_FEED;
import static dev.wardroom.faults.check.Violation.Rule.DOUBLED_MOVE;
import static dev.wardroom.faults.check.Violation.Rule.ERROR_LOGGED;
import static dev.wardroom.faults.check.Violation.Rule.FORKED_HISTORY;
import static dev.wardroom.faults.check.Violation.Rule.ILLEGAL_GAME;
import static dev.wardroom.faults.check.Violation.Rule.LOST_MOVE;
import static dev.wardroom.faults.check.Violation.Rule.STALE_STATE;
import static dev.wardroom.faults.check.Violation.Rule.WRONG_TIME;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Doctored moves and sightings. Each must break exactly the rule that is meant for it. */
class CheckerTest {
  private static final Move ANNS_SHOT = Move.fire(0, 5, List.of("A1"));

  private final SampleRun run = new SampleRun();

  @Test
  void aFaultlessRunPasses() {
    assertThat(run.finish()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "ok, true,",
    "ok, false, LOST_MOVE",
    "unanswered, true,",
    "unanswered, false,",
    "outcome-unknown, true,",
    "outcome-unknown ok ok, true,",
    "outcome-unknown ok, false, LOST_MOVE",
    "unanswered try-again, true,",
    "try-again ok, true,",
    "try-again, false,",
    "try-again, true, REFUSED_MOVE_STORED",
    "stale-turn, true, REFUSED_MOVE_STORED",
    "unanswered stale-turn, false,",
    "unanswered stale-turn, true, REFUSED_MOVE_STORED",
    "ok stale-turn, true, REFUSED_MOVE_STORED"
  })
  void aShotsAnswersMustAgreeWithWhetherItIsStored(
      String answers, boolean stored, Violation.Rule broken) {
    run.answer(ANNS_SHOT, answers.split(" ", -1));
    if (stored) {
      run.store(run.shot("A1"));
    }

    assertThat(run.finish()).isEqualTo(broken == null ? List.of() : List.of(broken));
  }

  @Test
  void twoShotsAcknowledgedForOneTurnMeanThatOneIsLost() {
    run.answer(ANNS_SHOT, "ok");
    run.play(run.shot("B1"));

    assertThat(run.finish()).containsExactly(LOST_MOVE);
  }

  @Test
  void aShotThatIsAppendedTwiceIsDoubled() {
    run.play(run.shot("A1"));
    run.store(run.shot("A1"));

    assertThat(run.finish()).containsExactly(DOUBLED_MOVE);
  }

  @Test
  void anEventThatWasShownPastTheEndOfTheLogIsLost() {
    Game shown = run.game.after(run.shot("A1"), run.now);
    run.seen.saw(10, SampleRun.event(shown, 9), run.now);

    assertThat(run.finish()).containsExactly(LOST_MOVE);
  }

  @Test
  void aGameThatWasAnnouncedMustBeStored() {
    run.history.started("challenge c1", "anotherOne");

    assertThat(run.finish()).containsExactly(LOST_MOVE);
  }

  @Test
  void oneOfferStartsOneGame() {
    run.history.started("challenge c1", SampleRun.GAME);
    run.history.started("challenge c1", "anotherOne");

    assertThat(run.finish()).contains(DOUBLED_MOVE);
  }

  @ParameterizedTest
  @CsvSource({"/shots/0, cell, J8", "/shots/0, result, hit", "'', at, 1", "'', turn, 4"})
  void oneViewerWhoSawAnythingElseIsAFork(String path, String field, String value) {
    JsonNode event = SampleRun.event(run.game, 8);
    ((ObjectNode) event.at(path)).put(field, value);
    run.seen.saw(8, event, run.now);

    assertThat(run.finish()).containsExactly(FORKED_HISTORY);
  }

  @Test
  void theOrderOfAnEventsFieldsIsNoFork() {
    ObjectNode event = (ObjectNode) SampleRun.event(run.game, 8);
    event.set("kind", event.remove("kind"));
    run.seen.saw(8, event, run.now);

    assertThat(run.finish()).isEmpty();
  }

  @Test
  void aLogThatCannotBeReplayedFails() {
    run.unreadable.put("x", "the log of game x is unreadable at byte 7");

    assertThat(run.finish()).containsExactly(ILLEGAL_GAME);
  }

  @Test
  void aStoredShotThatTheRulesRefuseFailsEvenIfItWasSent() {
    Cell firedAtBefore = Cell.parse("J10").orElseThrow();
    run.answer(Move.fire(0, 5, List.of("J10")), "ok");
    run.game = run.game.apply(run.game.volley(run.now, List.of(firedAtBefore), CellSet.EMPTY));

    assertThat(run.finish()).containsExactly(ILLEGAL_GAME);
  }

  @Test
  void aWinThatThePlayDoesNotBearOutFails() {
    run.game = run.game.apply(new Event.Ended(run.now, Seat.VISITOR, EndReason.SUNK));

    assertThat(run.check()).containsExactly(ILLEGAL_GAME);
  }

  @ParameterizedTest
  @CsvSource({
    "s2 e3 e4 e5, true",
    "s2 e3 s3 e4 s7 e8, true",
    "s2 e3 e5, false",
    "s2 e4, false",
    "s2 e3 e3, false",
    "s4 e4, false",
    "e1 s1, false",
    "s2 e3 e4 s3, false"
  })
  void aSocketGetsAStateAndThenEachEventOnce(String frames, boolean inOrder) {
    Feed feed = run.seen.openFeed("ann on node-0", 0);
    for (String frame : frames.split(" ", -1)) {
      int version = Integer.parseInt(frame.substring(1));
      feed.add(frame.startsWith("s") ? Feed.Kind.STATE : Feed.Kind.EVENT, version, 0, run.now);
    }

    assertThat(run.finish()).isEqualTo(inOrder ? List.of() : List.of(BROKEN_FEED));
  }

  @Test
  void aNewSocketIsNotShownLessThanAnotherHasSeen() {
    run.seen.openFeed("ann on node-0", run.now + 1).add(Feed.Kind.STATE, 8, 0, run.now + 2);
    run.seen.openFeed("bob on node-1", run.now + 1).add(Feed.Kind.STATE, 7, 0, run.now + 2);

    assertThat(run.finish()).containsExactly(STALE_STATE);
  }

  @ParameterizedTest
  @CsvSource({"120000", "-120000"})
  void anEventThatIsDatedByASkewedClockFails(long skew) {
    run.now += 200_000; // The rules date no event before the last, which would hide a slow clock.
    run.answer(ANNS_SHOT, "ok");
    run.game = run.game.after(run.shot("A1"), run.now + skew);
    run.seen.saw(9, SampleRun.event(run.game, 9), run.now);
    run.now += Math.max(0, skew);

    assertThat(run.finish()).containsExactly(WRONG_TIME);
  }

  @Test
  void whatClientsFoundOddAndWhatNodesLoggedAsErrorsFails() {
    run.history.oddity("ann got internal-error");
    run.logs.put(
        "node-0",
        """
        2027-01-15 08:00:00,001 WARN  [pool] (worker-1) ERROR: terminating connection
        2027-01-15 08:00:00,002 ERROR [Failures] (worker-1) Unexpected failure
        """);

    assertThat(run.finish()).containsExactly(BAD_ANSWER, ERROR_LOGGED);
  }
}
