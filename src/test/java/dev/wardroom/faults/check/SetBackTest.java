package dev.wardroom.faults.check;

import static dev.wardroom.faults.check.Feed.Kind.EVENT;
import static dev.wardroom.faults.check.Feed.Kind.GONE;
import static dev.wardroom.faults.check.Feed.Kind.SET_BACK;
import static dev.wardroom.faults.check.Feed.Kind.STATE;
import static dev.wardroom.faults.check.Violation.Rule.DOUBLED_MOVE;
import static dev.wardroom.faults.check.Violation.Rule.FALSE_SET_BACK;
import static dev.wardroom.faults.check.Violation.Rule.FORKED_HISTORY;
import static dev.wardroom.faults.check.Violation.Rule.LOST_MOVE;
import static dev.wardroom.faults.check.Violation.Rule.STALE_STATE;
import static dev.wardroom.faults.check.Violation.Rule.UNTOLD_SET_BACK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.rules.Command;
import dev.wardroom.rules.Game;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Doctored histories of an asynchronous failover. Ann's socket has seen her shot at A1. */
class SetBackTest {
  private static final Move LOST_SHOT = Move.fire(0, 5, List.of("A1"));

  private final SampleRun run = new SampleRun();
  private final Feed socket = run.seen.openFeed("ann on node-0", 0);

  @BeforeEach
  void annFires() {
    run.play(run.shot("A1"));
    run.show(socket, STATE);
  }

  @Test
  void whatWasUnreplicatedIsExcusedIfTheSocketIsTold() {
    setBackAndTell();
    run.play(run.shot("B1"));
    run.show(socket, EVENT);

    assertThat(run.finish()).isEmpty();
  }

  @Test
  void aLostEventThatHappensAgainIdenticallyIsNoMissedSetBack() {
    run.play(run.shot("C1"));
    run.show(socket, EVENT);
    long firedAt = run.game.lastEventAt();
    setBackAndTell();
    run.offset = firedAt - 10_000 - run.now; // As after the database's clock was set back.
    run.play(run.shot("B1"));
    run.show(socket, EVENT);
    run.offset = firedAt - 1 - run.now;
    run.play(run.shot("C1"));
    run.show(socket, EVENT);
    run.offset = 0;

    assertThat(run.finish()).doesNotContain(UNTOLD_SET_BACK);
  }

  @Test
  void whatTheReplicaHadIsNotExcused() {
    setBackAndTell();
    run.game = Game.of(run.game.setup()).apply(run.game.events().subList(0, 7));

    assertThat(run.finish()).contains(LOST_MOVE, FORKED_HISTORY);
  }

  @Test
  void whatNotEvenTheOldPrimaryHadIsNotExcused() {
    run.answer(Move.fire(1, 6, List.of("A1")), "ok");
    setBackAndTell();

    assertThat(run.finish()).containsExactly(LOST_MOVE);
  }

  @Test
  void aLostMoveMustNotBeAcknowledgedAgainFromAStaleCopy() {
    setBackAndTell();
    run.answer(LOST_SHOT, "ok");

    assertThat(run.finish()).containsExactly(LOST_MOVE);
  }

  @Test
  void aLostMoveComesBackOnlyIfItIsSentAgain() {
    setBackAndTell();
    run.store(run.shot("A1"));

    assertThat(run.finish()).containsExactly(DOUBLED_MOVE);
  }

  @Test
  void aShotThatCameTooEarlyMayBeFiredWhenItsTurnComes() {
    setBackAndTell();
    run.answer(Move.fire(1, 6, List.of("C1")), "unanswered", "stale-turn");
    run.play(run.shot("A1"));
    run.play(run.shot("C1"));

    assertThat(run.finish()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"STATE, 0", "STATE, 2", "EVENT, 2"})
  void aSocketThatSawMoreMustNotSimplyGoOn(Feed.Kind next, int shots) {
    run.setBackTo(8);
    for (int shot = 0; shot < shots; shot++) {
      run.play(run.shot("B1"));
    }
    run.show(socket, next);

    assertThat(run.finish()).containsExactly(UNTOLD_SET_BACK);
  }

  @ParameterizedTest
  @CsvSource({"1000, true", "60000, false"})
  void aSocketThatStaysOpenMustBeToldSoon(long openForMs, boolean fair) {
    run.setBackTo(8);
    socket.close(run.now + openForMs);

    assertThat(run.finish()).isEqualTo(fair ? List.of() : List.of(UNTOLD_SET_BACK));
  }

  @Test
  void noSocketIsToldOfASetBackThatDidNotHappen() {
    run.show(socket, SET_BACK);

    assertThat(run.finish()).containsExactly(FALSE_SET_BACK);
  }

  @Test
  void aGameWhoseEndingWasLostComesBackAsAnOrdinaryState() {
    run.play(new Command.Resign("bob"));
    run.show(socket, EVENT);
    run.setBackTo(8);
    run.show(socket, STATE);

    assertThat(run.finish()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"8, true", "9, false", "7, false"})
  void aNewSocketGetsTheStoredState(int version, boolean fair) {
    long digest = Digest.of(SampleRun.event(run.game, version));
    setBackAndTell();
    Feed fresh = run.seen.openFeed("bob on node-1", run.now);
    fresh.add(STATE, version, digest, run.now);
    fresh.close(run.now);

    assertThat(run.finish()).isEqualTo(fair ? List.of() : List.of(STALE_STATE));
  }

  @ParameterizedTest
  @CsvSource({"0, true,", "0, false, UNTOLD_SET_BACK", "8, true, LOST_MOVE"})
  void onlyAGameWhoseStartWasLostIsGone(int kept, boolean told, Violation.Rule broken) {
    run.setBackTo(kept);
    if (told) {
      socket.add(GONE, 0, 0, run.now);
    }
    Ledger empty =
        new Ledger(List.of(), Map.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    assertThat(Checker.check(run.history, empty, Map.of()).stream().map(Violation::rule).toList())
        .isEqualTo(broken == null ? List.of() : List.of(broken));
  }

  @Test
  void aStoredGameIsNeverSaidToBeGone() {
    run.seen.deny("ann got unknown-game");

    assertThat(run.finish()).containsExactly(LOST_MOVE);
  }

  private void setBackAndTell() {
    run.setBackTo(8);
    run.show(socket, SET_BACK);
  }
}
