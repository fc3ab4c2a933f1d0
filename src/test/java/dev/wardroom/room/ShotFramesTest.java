package dev.wardroom.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.platform.Frame;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Views;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShotFramesTest {
  @ParameterizedTest
  @EnumSource(Ruleset.class)
  void everyShotIsWrittenAsTheMapperWouldWriteIt(Ruleset ruleset) {
    Random random = new Random(11);
    Game people = Games.playing(Games.casual(ruleset));
    Game cpu = Games.againstCpu(Games.casual(ruleset), List.of());
    for (Game start :
        List.of(
            people,
            cpu.hasPlaced(Seat.HOST)
                ? cpu
                : cpu.after(
                    new Command.Place(
                        Games.ANN.id(), Fleets.inRows(ruleset).placements(), Games.SALT),
                    Games.START))) {
      Game game = start.after(Games.randomVolley(start, random), Games.START);
      for (;
          game.next().isPresent();
          game = game.after(Games.randomVolley(game, random), game.lastEventAt() + 7)) {
        Event fired = game.eventsAfter(game.version() - 1).get(0);
        Long remainingMs = random.nextBoolean() ? null : random.nextLong(259_200_000);
        GameFrames.EventFrame step =
            new GameFrames.EventFrame(
                game.id(),
                game.version(),
                Views.event(game, fired),
                game.next().orElseThrow(),
                remainingMs);
        assertThat(GameFrames.event(game, fired, remainingMs).json())
            .isEqualTo(Frame.of("game.event", step).json());
      }
      assertThat(game.turn()).isGreaterThan(10);
    }
  }
}
