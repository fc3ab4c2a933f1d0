package dev.wardroom.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Hint;
import dev.wardroom.rules.Outcome;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Status;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameLogTest {

  @Property(tries = 200, seed = "4")
  void aLogAppendedStepByStepReadsBackAsTheSameEvents(
      @ForAll Ruleset ruleset, @ForAll boolean cpu, @ForAll long seed) {
    Random random = new Random(seed);
    Game game =
        cpu
            ? Games.againstCpu(
                Games.casual(ruleset),
                Stream.generate(() -> Fleets.random(ruleset, random))
                    .limit(random.nextInt(21))
                    .toList())
            : Games.playing(
                Games.casual(ruleset),
                Fleets.random(ruleset, random),
                Fleets.random(ruleset, random));
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    log.writeBytes(GameLog.encode(Games.START, game.events()));

    for (long now = Games.START;
        game.status() != Status.ENDED;
        now += random.nextLong(1L << random.nextInt(1, 30))) {
      Command command =
          switch (random.nextInt(300)) {
            case 0 -> new Command.Resign(Games.ANN.id());
            case 1 -> new Command.Abort(Games.ANN.id());
            case 2 -> new Command.Expire();
            case 3, 4, 5, 6 ->
                new Command.AskHint(
                    Games.ANN.id(), random.nextBoolean() ? Hint.PEEK : Hint.HEATMAP);
            default -> Games.randomVolley(game, random);
          };
      if (game.decide(command, now) instanceof Outcome.Accepted<List<Event>> accepted) {
        log.writeBytes(GameLog.encode(game.lastEventAt(), accepted.value()));
        game = game.apply(accepted.value());
      }
    }

    assertThat(GameLog.decode(game.setup(), log.toByteArray()).events()).isEqualTo(game.events());
  }

  @Test
  void theStoredBytesKeepTheirMeaning() {
    Game start =
        Games.againstCpu(Games.casual(Ruleset.CLASSIC), List.of(Fleets.inRows(Ruleset.CLASSIC)));
    Game game =
        start
            .after(Games.fire(start, "B7"), Games.START + 300)
            .after(
                new Command.Fire(Games.CPU.id(), 2, List.of("A1"), CellSet.ALL), Games.START + 301)
            .after(new Command.AskHint(Games.ANN.id(), Hint.PEEK), Games.START + 303)
            .after(new Command.Resign(Games.ANN.id()), Games.START + 306);
    String secret = Games.SALT.hex();
    String fleet = "000614181c"; // A1, G1, A3, E3 and I3, all across
    byte[] golden =
        HexFormat.of()
            .parseHex(
                String.join(
                    "",
                    "6400",
                    "03616e6e",
                    "03416e6e",
                    "01",
                    "6500",
                    "0b6370752d64656e73697479",
                    "0b4350552044656e73697479",
                    "03",
                    "0764656e73697479",
                    "01",
                    secret,
                    "01",
                    fleet,
                    "6600",
                    "01",
                    fleet,
                    secret,
                    "6600",
                    "00",
                    fleet,
                    secret,
                    "3d",
                    "ac02",
                    "80",
                    "01",
                    "6702",
                    "0001",
                    "6803",
                    "0101"));

    assertThat(GameLog.encode(Games.START, game.events())).isEqualTo(golden);
    assertThat(GameLog.decode(game.setup(), golden).events()).isEqualTo(game.events());
  }

  @Test
  void aTagFromALaterReleaseIsAnErrorAndNotAShorterGame() {
    Game game = Games.table(Games.casual(Ruleset.CLASSIC));
    byte[] log = GameLog.encode(Games.START, game.events());
    byte[] longer = Arrays.copyOf(log, log.length + 2);
    longer[log.length] = 127;

    assertThatThrownBy(() -> GameLog.decode(game.setup(), longer))
        .hasMessageContaining(game.id())
        .hasRootCauseMessage("unknown tag 127");
  }

  @Test
  void aLogThatIsCutShortSaysWhere() {
    Game game = Games.table(Games.casual(Ruleset.CLASSIC));
    byte[] log = GameLog.encode(Games.START, game.events());

    assertThatThrownBy(() -> GameLog.decode(game.setup(), Arrays.copyOf(log, 10)))
        .hasMessage("the log of game k3Jd9aQ2xW is unreadable at byte 10");
  }

  @ParameterizedTest
  @CsvSource({"SUNK, 00", "RESIGNED, 01", "TIMEOUT, 02", "ABORTED, 03"})
  void eachEndingKeepsItsByte(EndReason reason, String stored) {
    assertThat(GameLog.encode(0, List.of(new Event.Ended(0, null, reason))))
        .asHexString()
        .isEqualTo("680002" + stored);
  }

  @ParameterizedTest
  @CsvSource({"GUEST, 00", "ACCOUNT, 01", "BOT, 02", "CPU, 03"})
  void eachKindOfPlayerKeepsItsByte(Player.Kind kind, String stored) {
    Event seated = new Event.Seated(0, Seat.HOST, new Player("a", "A", kind), null);

    assertThat(GameLog.encode(0, List.of(seated))).asHexString().isEqualTo("640001610141" + stored);
  }
}
