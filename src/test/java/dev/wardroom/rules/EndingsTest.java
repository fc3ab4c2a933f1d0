package dev.wardroom.rules;

import static dev.wardroom.testing.Games.ANN;
import static dev.wardroom.testing.Games.BEN;
import static dev.wardroom.testing.Games.SALT;
import static dev.wardroom.testing.Games.START;
import static dev.wardroom.testing.Games.fire;
import static dev.wardroom.testing.Games.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The ways for a game to end other than by sinking. */
class EndingsTest {
  private static final Terms CLASSIC = Games.casual(Ruleset.CLASSIC);
  private static final Command RESIGN = new Command.Resign(ANN.id());
  private static final Command ABORT = new Command.Abort(ANN.id());
  private static final Command LEAVE = new Command.Leave(ANN.id());
  private static final Command ANNUL = new Command.Annul();
  private static final Command EXPIRE = new Command.Expire();
  private static final Event.Ended NO_RESULT = new Event.Ended(START, null, EndReason.ABORTED);

  private final Game oneFired = miss(Games.playing(CLASSIC));
  private final Game bothFired = miss(oneFired);

  @Test
  void onlyThePlayerWhoResignedMayResignAgain() {
    Game resigned = bothFired.after(RESIGN, START);
    Game timedOut = bothFired.after(EXPIRE, START + 30_000);

    assertThat(resigned.ending())
        .contains(new Event.Ended(START, Seat.VISITOR, EndReason.RESIGNED));
    assertThat(verdict(resigned, RESIGN, START)).isEqualTo("again");
    assertThat(verdict(resigned, new Command.Resign(BEN.id()), START)).isEqualTo("game-over");
    assertThat(verdict(timedOut, RESIGN, START)).isEqualTo("game-over");
  }

  @Test
  void peopleMayAbortUntilBothHaveFired() {
    Game visitorStarts =
        Game.of(new Setup("g", CLASSIC, false, Seat.VISITOR, START))
            .apply(Games.playing(CLASSIC).events());

    assertThat(oneFired.after(ABORT, START).ending()).contains(NO_RESULT);
    assertThat(miss(visitorStarts).after(ABORT, START).ending()).contains(NO_RESULT);
    assertThat(verdict(bothFired, ABORT, START)).isEqualTo("too-late-to-abort");
  }

  @Test
  void aGameAgainstTheCpuMayBeAbortedAtAnyTime() {
    Game game = miss(miss(Games.againstCpu(CLASSIC, List.of())));

    assertThat(game.after(ABORT, START).ending()).contains(NO_RESULT);
  }

  @Test
  void leavingAbortsUntilBothHaveFiredAndThenResigns() {
    assertThat(oneFired.after(LEAVE, START).ending()).contains(NO_RESULT);
    assertThat(bothFired.after(LEAVE, START).ending())
        .isEqualTo(bothFired.after(RESIGN, START).ending());
  }

  @Test
  void aModeratorEndsAGameWithNoResultEvenAfterBothHaveFired() {
    assertThat(bothFired.after(ANNUL, START).ending()).contains(NO_RESULT);
  }

  @Test
  void aGameNeverEndsTwice() {
    Game aborted = oneFired.after(ABORT, START);
    Game won = bothFired.after(new Command.Resign(BEN.id()), START);
    long later = START + Duration.ofDays(30).toMillis();

    assertThat(
            Stream.of(ABORT, ANNUL, LEAVE, EXPIRE).map(command -> verdict(aborted, command, later)))
        .containsOnly("again");
    assertThat(Stream.of(ABORT, ANNUL, LEAVE, EXPIRE).map(command -> verdict(won, command, later)))
        .containsExactly("game-over", "game-over", "again", "again");
  }

  @Test
  void aTableClosesAfterADay() {
    Game table = Games.table(new Terms(Ruleset.CLASSIC, false, 10));

    assertThat(Deadlines.running(table)).isFalse();
    assertThat(Deadlines.of(table)).isEqualTo(START + Duration.ofDays(1).toMillis());
  }

  @Test
  void theClockRunsWhilePlacingAndStartsAgainWithTheSecondFleet() {
    List<Placement> ships = Fleets.inRows(Ruleset.CLASSIC).placements();
    Game placing = Games.placing(CLASSIC).after(new Command.Place(ANN.id(), ships, SALT), START);
    Game playing = placing.after(new Command.Place(BEN.id(), ships, SALT), START + 50_000);

    assertThat(Deadlines.running(placing)).isTrue();
    assertThat(Deadlines.of(playing)).isEqualTo(START + 80_000);
  }

  @Test
  void anIdleGameWithoutAClockHasNoWinnerEvenAfterBothHaveFired() {
    Game game = miss(miss(Games.againstCpu(CLASSIC, List.of())));
    long week = START + Duration.ofDays(7).toMillis();

    assertThat(game.after(EXPIRE, week).ending())
        .contains(new Event.Ended(week, null, EndReason.ABORTED));
  }

  private static Game miss(Game game) {
    return game.after(fire(game, "J10"), START);
  }
}
