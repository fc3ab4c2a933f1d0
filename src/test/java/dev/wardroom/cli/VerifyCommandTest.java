package dev.wardroom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wardroom.bot.Aim;
import dev.wardroom.bot.Cpu;
import dev.wardroom.bot.Exhibition;
import dev.wardroom.bot.Level;
import dev.wardroom.platform.Json;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Commitments;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Hint;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Secret;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class VerifyCommandTest {
  private static final Ruleset CLASSIC = Ruleset.CLASSIC;
  private static final CpuSeat DENSITY = Matches.cpu(Level.DENSITY, CLASSIC);

  private static void assertFails(JsonNode record, String message) {
    Run run = Run.verify(record);

    assertThat(run.out()).startsWith("FAILED at ").contains(message).hasLineCount(1);
    assertThat(run.exitCode()).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource(Ruleset.class)
  void passesAFairGameAgainstEveryLevel(Ruleset ruleset) {
    for (Level level : Level.values()) {
      ObjectNode record = Matches.fair(ruleset, level);
      Run run = Run.verify(record);

      assertThat(run.out())
          .startsWith("OK: match " + Matches.ID)
          .contains(
              "replayed from the seed (" + level.id(), record.at("/events/3/commitment").asText());
      assertThat(run.exitCode()).isZero();
    }
  }

  @Test
  void passesGamesThatEndedEarlyOrHadTwoCpus() {
    Game started = Matches.started(CLASSIC, Level.LINE);
    Game seatedOnly = Game.of(started.setup()).apply(started.events().subList(0, 1));
    Game unplaced = Game.of(started.setup()).apply(started.events().subList(0, 3));
    Game twoCpus = Exhibition.play(CLASSIC, Level.LINE, Level.LINE, 1);
    Game afterTwoTurns = Game.of(twoCpus.setup()).apply(twoCpus.events().subList(0, 6));

    assertThat(
            List.of(
                seatedOnly.after(new Command.Abort("p1"), 0),
                unplaced.after(new Command.Resign("p1"), 0),
                started
                    .after(new Command.AskHint("p1", Hint.PEEK), 0)
                    .after(new Command.Resign("p1"), 0),
                afterTwoTurns.apply(new Event.Ended(0, Seat.VISITOR, EndReason.TIMEOUT)),
                twoCpus))
        .allSatisfy(game -> assertThat(Run.verify(Matches.record(game)).out()).startsWith("OK"));
  }

  @Test
  void catchesAMovedShip() throws IOException {
    String moved = Json.write(Matches.fleet(CLASSIC, 9).placements());

    assertFails(
        Matches.edited(Matches.fair(), "/events/last/fleets/0", moved),
        "events[3]: seat 0's revealed fleet and salt are not those it committed to");
  }

  @Test
  void catchesAMovedShipWhoseCommitmentWasRewrittenToo() throws IOException {
    Fleet moved = Matches.fleet(CLASSIC, 9);
    ObjectNode record =
        Matches.edited(Matches.fair(), "/events/last/fleets/0", Json.write(moved.placements()));
    String commitment = Commitments.ofFleet(Matches.ID, Seat.HOST, new Secret(5, 6), moved);

    assertFails(
        Matches.edited(record, "/events/3/commitment", Json.write(commitment)),
        "but the revealed fleet makes it");
  }

  @Test
  void catchesACpuThatPeeksOnce() {
    Cell onAShip = Matches.fleet(CLASSIC, 1).cells().toList().get(0);
    Game game =
        Matches.finish(
            Matches.started(CLASSIC, Level.DENSITY),
            view ->
                view.turn() == 4
                    ? new Aim(List.of(onAShip), CellSet.EMPTY)
                    : Cpu.aim(DENSITY, view));

    assertFails(
        Matches.record(game),
        "events[7], turn 4: the CPU fired at [" + onAShip + "], but its seed");
  }

  @Test
  void catchesACpuFleetThatDoesNotComeFromItsSeed() {
    Game game = Matches.started(CLASSIC, DENSITY, Matches.fleet(CLASSIC, 9));

    assertFails(
        Matches.record(game.after(new Command.Resign("p1"), 0)),
        "events[2]: the CPU's fleet is not");
  }

  @Test
  void catchesAMemoryOtherThanTheOneThatTheCpuPlayedBy() throws IOException {
    assertFails(
        Matches.edited(Matches.fair(CLASSIC, Level.ADMIRAL), "/events/1/memory", "[]"),
        "the CPU fired at");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          /id                           | "another"     | events[1]: the CPU's level, version and revealed seed
          /seats/0/player/id            | "p2"          | events[0]: the player in seat 0 is not
          /events/0/seat                | 1             | events[0]: seat 1 is filled out of order
          /events/1/level               | "random"      | events[1]: the CPU's level, version and revealed seed
          /events/1/seedCommitment      | null          | events[1]: the CPU did not commit to a seed
          /events/last/seeds/1          | null          | events[1]: the CPU's seed is never revealed
          /events/last/salts/0          | null          | events[3]: seat 0's fleet and salt are never revealed
          /events/last/fleets/0/0/at    | "J10"         | events[3]: seat 0's fleet is illegal. The carrier at J10 leaves
          /events/3/seat                | 1             | events[3]: seat 1 places a second fleet
          /events/3/kind                | "skipped"     | events[4], turn 1: no shot was due
          /events/4/shots/0/result      | "sunk"        | events[4], turn 1: A1 is recorded as sunk
          /events/4/shots               | []            | This turn has 1 shot, not 0
          /events/5/seat                | 0             | events[5], turn 2: seat 0 fires, but turn 2 was due, by seat 1
          /events/5/shots/0/mode        | "targeting"   | has the wrong mode
          /events/6/turn                | 9             | but turn 3 was due
          /events/6/shots/0/cell        | "A1"          | already fired at A1
          /events/last/winner           | 0             | it says that seat 0 won (sunk), which the play does not
          /events/last/reason           | "resigned"    | which the play does not bear out
          /winner                       | 0             | winner and reason: they say that seat 0 won
          """)
  void namesTheFirstThingThatIsWrong(String pointer, String value, String message)
      throws IOException {
    assertFails(Matches.edited(Matches.fair(), pointer, value), message);
  }

  @Test
  void catchesAWinWithShipsAfloatAndAShotAfterTheEnd() {
    Game started = Matches.started(CLASSIC, Level.DENSITY);
    ObjectNode resigned = Matches.record(started.after(new Command.Resign("p1"), 0));
    resigned.withArray("events").add(Matches.fair().at("/events/4"));

    assertFails(
        Matches.record(started.apply(new Event.Ended(0, Seat.HOST, EndReason.SUNK))),
        "does not bear out");
    assertFails(resigned, "events[5]: it comes after the end of the game");
  }

  @Test
  void skipsWhatANewerServerAdds() {
    ObjectNode record = Matches.fair().put("tournament", "spring");
    record.withArray("events").insertObject(5).put("kind", "paused");
    Run run = Run.verify(record);

    assertThat(run.exitCode()).isZero();
    assertThat(run.err()).contains("unknown kind \"paused\"");
  }

  @Test
  void doesNotVouchForACpuVersionThatItCannotReplay() {
    CpuSeat later = new CpuSeat("density", 99, DENSITY.seed(), List.of());
    Game start = Matches.started(CLASSIC, later, Matches.fleet(CLASSIC, 9));
    Run run = Run.verify(Matches.record(Matches.finish(start, view -> Cpu.aim(DENSITY, view))));

    assertThat(run.err()).contains("cannot replay version 99 of level density");
    assertThat(run.out()).isEmpty();
    assertThat(run.exitCode()).isEqualTo(2);
  }

  @Test
  void keepsControlCharactersInANameOffTheTerminal() throws IOException {
    Run run =
        Run.verify(Matches.edited(Matches.fair(), "/events/0/player/name", "\"a\\nOK\\u001b[2J\""));

    assertThat(run.out()).contains("Seat 0, a?OK?[2J:");
  }
}
