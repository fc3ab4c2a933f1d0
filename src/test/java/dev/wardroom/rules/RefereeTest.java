package dev.wardroom.rules;

import static dev.wardroom.testing.Games.ANN;
import static dev.wardroom.testing.Games.BEN;
import static dev.wardroom.testing.Games.START;
import static dev.wardroom.testing.Games.fire;
import static dev.wardroom.testing.Games.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
  private static final Terms CLASSIC = Games.casual(Ruleset.CLASSIC);
  private static final Command EXPIRE = new Command.Expire();

  @Test
  void theClockIsSettledByWhoTakesTheSecondSeat() {
    assertThat(Deadlines.turnSeconds(Games.table(CLASSIC))).isNull();
    assertThat(Deadlines.turnSeconds(Games.placing(CLASSIC))).isEqualTo(30);
    assertThat(Deadlines.turnSeconds(Games.againstCpu(CLASSIC, List.of()))).isNull();
    assertThat(
            Deadlines.turnSeconds(
                Games.againstCpu(new Terms(Ruleset.CLASSIC, false, 5), List.of())))
        .isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({"5, 90", "90, 90", "91, 91", "259200, 259200"})
  void placingTakesAtLeastNinetySecondsAndOneFleetDoesNotRestartIt(int turnSeconds, long allowed) {
    Game game =
        Games.placing(new Terms(Ruleset.CLASSIC, false, turnSeconds))
            .after(
                new Command.Place(
                    ANN.id(), Fleets.inRows(Ruleset.CLASSIC).placements(), Games.SALT),
                START + 1000);

    assertThat(verdict(game, EXPIRE, START + allowed * 1000 - 1)).isEqualTo("again");
    assertThat(game.after(EXPIRE, START + allowed * 1000).ending().orElseThrow().reason())
        .isEqualTo(EndReason.ABORTED);
  }

  @Test
  void runningOutOfTimeAbortsUntilBothHaveFiredAndThenLoses() {
    Game game = Games.playing(CLASSIC);
    Game oneFired = game.after(fire(game, "J10"), START + 1000);
    Game bothFired = oneFired.after(fire(oneFired, "J10"), START + 2000);

    assertThat(oneFired.after(EXPIRE, START + 31_000).ending())
        .contains(new Event.Ended(START + 31_000, null, EndReason.ABORTED));
    assertThat(verdict(bothFired, EXPIRE, START + 31_999)).isEqualTo("again");
    assertThat(bothFired.after(EXPIRE, START + 32_000).ending())
        .contains(new Event.Ended(START + 32_000, Seat.VISITOR, EndReason.TIMEOUT));
  }

  @Test
  void aGameWithoutAClockIsAbortedAfterSevenIdleDaysButTheCpuNeverRunsOutOfTime() {
    long week = Duration.ofDays(7).toMillis();
    Game game = Games.againstCpu(CLASSIC, List.of());

    assertThat(verdict(game, EXPIRE, START + week - 1)).isEqualTo("again");
    assertThat(game.after(EXPIRE, START + week).ending().orElseThrow().reason())
        .isEqualTo(EndReason.ABORTED);
    assertThat(verdict(game.after(fire(game, "J10"), START), EXPIRE, START + week))
        .isEqualTo("again");
  }

  @Test
  void aHintDoesNotRestartTheClock() {
    Game game = Games.againstCpu(new Terms(Ruleset.CLASSIC, false, 10), List.of());

    assertThat(Deadlines.of(game.after(new Command.AskHint(ANN.id(), Hint.HEATMAP), START + 9000)))
        .isEqualTo(START + 10_000);
  }

  @Test
  void aWaitingTableAllowsNothingButJoiningAndClosing() {
    Game table = Games.table(CLASSIC);

    assertThat(
            verdict(
                table,
                new Command.Place(
                    ANN.id(), Fleets.inRows(Ruleset.CLASSIC).placements(), Games.SALT),
                START))
        .isEqualTo("not-started");
    assertThat(verdict(table, new Command.Resign(ANN.id()), START)).isEqualTo("not-started");
    assertThat(verdict(table, new Command.Abort(BEN.id()), START)).isEqualTo("not-a-player");
    assertThat(verdict(table, new Command.Sit(ANN), START)).isEqualTo("again");
    assertThat(verdict(table.after(new Command.CloseTable(), START), new Command.Sit(BEN), START))
        .isEqualTo("game-over");
    assertThat(verdict(Games.placing(CLASSIC), new Command.CloseTable(), START)).isEqualTo("again");
  }

  @Test
  void aPlacedFleetCannotBeChanged() {
    List<Placement> another = Fleets.random(Ruleset.CLASSIC, new Random(1)).placements();

    assertThat(
            verdict(
                Games.playing(CLASSIC), new Command.Place(ANN.id(), another, Games.SALT), START))
        .isEqualTo("already-placed");
  }

  @Test
  void eventsNeverGoBackInTime() {
    Game game = Games.playing(CLASSIC);

    assertThat(game.after(fire(game, "A1"), START - 5000).lastEventAt()).isEqualTo(START);
  }

  @Test
  void aFullTableSeatsNobodyElseAndAddingTheCpuAgainChangesNothing() {
    Command addCpu =
        new Command.SeatCpu(
            ANN.id(),
            Games.CPU,
            new CpuSeat("density", 1, Games.SALT, List.of()),
            Fleets.inRows(Ruleset.CLASSIC),
            Games.SALT);
    Game game = Games.table(CLASSIC).after(addCpu, START);

    assertThat(verdict(game, addCpu, START)).isEqualTo("again");
    assertThat(verdict(game, new Command.Sit(BEN), START)).isEqualTo("seat-taken");
    assertThat(verdict(Games.placing(CLASSIC), addCpu, START)).isEqualTo("seat-taken");
  }

  @Test
  void placingTheSameFleetAgainChangesNothing() {
    Command again =
        new Command.Place(ANN.id(), Fleets.inRows(Ruleset.CLASSIC).placements(), Games.SALT);

    assertThat(verdict(Games.playing(CLASSIC), again, START)).isEqualTo("again");
  }

  @Test
  void nobodyFiresBeforeBothHavePlacedOrAfterTheEnd() {
    Command shot = new Command.Fire(ANN.id(), 1, List.of("A1"));
    Game ended = Games.playing(CLASSIC).after(new Command.Resign(BEN.id()), START);

    assertThat(verdict(Games.placing(CLASSIC), shot, START)).isEqualTo("not-your-turn");
    assertThat(verdict(ended, shot, START)).isEqualTo("game-over");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"CLASSIC | This turn has 1 shot, not 2.", "SALVO | This turn has 5 shots, not 2."})
  void aVolleyOfTheWrongSizeIsToldTheRightOne(Ruleset ruleset, String message) {
    Game game = Games.playing(Games.casual(ruleset));

    assertThatThrownBy(() -> game.after(fire(game, "A1", "A2"), START)).hasMessage(message);
  }

  @Test
  void hintsAreOnlyGivenWhileAGameAgainstTheCpuIsUnderWay() {
    Command hint = new Command.AskHint(ANN.id(), Hint.PEEK);
    Game playing = Games.againstCpu(CLASSIC, List.of());
    Game placing = Game.of(playing.setup()).apply(playing.events().subList(0, 3));

    assertThat(verdict(Games.playing(CLASSIC), hint, START)).isEqualTo("hint-needs-cpu");
    assertThat(verdict(Games.table(CLASSIC), hint, START)).isEqualTo("not-started");
    assertThatThrownBy(() -> placing.after(hint, START)).hasMessageStartingWith("Place your fleet");
    assertThat(verdict(playing.after(new Command.Resign(ANN.id()), START), hint, START))
        .isEqualTo("game-over");
  }

  @Test
  void eachKindOfHintIsRecordedOnceAndMakesTheGameAssisted() {
    Command peek = new Command.AskHint(ANN.id(), Hint.PEEK);
    Game game = Games.againstCpu(CLASSIC, List.of());
    Game peeked = game.after(peek, START);

    assertThat(game.assisted()).isFalse();
    assertThat(peeked.assisted()).isTrue();
    assertThat(verdict(peeked, peek, START)).isEqualTo("again");
    assertThat(verdict(peeked, new Command.AskHint(ANN.id(), Hint.HEATMAP), START)).isEqualTo("ok");
  }
}
