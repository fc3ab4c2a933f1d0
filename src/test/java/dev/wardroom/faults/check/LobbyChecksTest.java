package dev.wardroom.faults.check;

import static dev.wardroom.faults.check.Violation.Rule.DOUBLED_TICKET;
import static dev.wardroom.faults.check.Violation.Rule.WRONG_ENTRY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Doctored messages, sessions and tickets. */
class LobbyChecksTest {
  private final SampleRun run = new SampleRun();

  @ParameterizedTest
  @CsvSource({
    "ok, 1, false, true",
    "ok, 0, false, false",
    "ok, 0, true, true",
    "ok, 2, false, false",
    "try-again, 0, false, true",
    "try-again, 1, false, false",
    "outcome-unknown, 0, false, true",
    "unanswered, 1, false, true",
    "unanswered, 2, false, false"
  })
  void aMessagesAnswerMustAgreeWithWhetherItIsStored(
      String answer, int copies, boolean unreplicated, boolean fair) {
    Entry message = Entry.message("ann", "Ahoy");
    run.history.answered(message, answer);
    run.entries.addAll(Collections.nCopies(copies, message));
    failOver(unreplicated ? message : Entry.message("ann", "another"));

    assertThat(run.finish()).isEqualTo(fair ? List.of() : List.of(WRONG_ENTRY));
  }

  @ParameterizedTest
  @CsvSource({"token, true", "another, false"})
  void aSessionIsRefusedOnlyIfAFailoverLostIt(String lostToken, boolean fair) {
    run.history.deny(Entry.session("ann", "token"), "ann was closed with 4401");
    failOver(Entry.session("ann", lostToken));

    assertThat(run.finish()).isEqualTo(fair ? List.of() : List.of(WRONG_ENTRY));
  }

  /** Ann's games are first seen at 10 and at 20. Each join is its answer and its time. */
  @ParameterizedTest
  @CsvSource({
    "ok@5 ok@15, true",
    "ok@5 unanswered@6, true",
    "ok@5, false",
    "ok@5 ok@6, false",
    "unanswered@5, false",
    "ok@5 try-again@15, false",
    "ok@5 ok@25, false"
  })
  void aTicketStartsAtMostOneGame(String joins, boolean fair) {
    History history = new History();
    List<Game> games = new ArrayList<>();
    for (int start : List.of(10, 20)) {
      Setup setup = new Setup("game" + start, run.game.setup().terms(), false, Seat.HOST, 0);
      games.add(Game.of(setup).apply(run.game.events()));
      history.game(setup.id()).saw(1, SampleRun.event(run.game, 1), start);
    }
    for (String join : joins.split(" ", -1)) {
      String[] answerAndTime = join.split("@", -1);
      long at = Long.parseLong(answerAndTime[1]);
      history.queued("ann", at, at, answerAndTime[0]);
    }
    List<Violation.Rule> broken = new ArrayList<>();

    TicketCheck.run(history, games, violation -> broken.add(violation.rule()));

    assertThat(broken).isEqualTo(fair ? List.of() : List.of(DOUBLED_TICKET));
  }

  private void failOver(Entry lost) {
    run.history.timeline.add(new SetBack(run.now, Map.of(), Set.of(lost)));
  }
}
