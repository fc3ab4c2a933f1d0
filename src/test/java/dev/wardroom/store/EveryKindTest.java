package dev.wardroom.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.rules.Command;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Hint;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Terms;
import dev.wardroom.rules.Views;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Java 17 cannot check that a chain of {@code instanceof} covers a sealed type. These tests fail
 * for a new command or event until it has a sample here, and every chain handles it.
 */
class EveryKindTest {
  private static final Terms TERMS = Games.casual(Ruleset.CLASSIC);
  private static final Fleet FLEET = Fleets.inRows(Ruleset.CLASSIC);
  private static final String ANN = Games.ANN.id();
  private static final long LATER = Games.START + Duration.ofDays(8).toMillis();
  private static final Game PLAYING = Games.playing(TERMS);

  /** Each command, with a game in which it has an effect. */
  private static final Map<Command, Game> SAMPLES =
      Map.ofEntries(
          Map.entry(new Command.Sit(Games.BEN), Games.table(TERMS)),
          Map.entry(
              new Command.SeatCpu(
                  ANN,
                  Games.CPU,
                  new CpuSeat("density", 1, Games.SALT, List.of()),
                  FLEET,
                  Games.SALT),
              Games.table(TERMS)),
          Map.entry(new Command.Place(ANN, FLEET.placements(), Games.SALT), Games.placing(TERMS)),
          Map.entry(Games.fire(PLAYING, "A1"), PLAYING),
          Map.entry(new Command.AskHint(ANN, Hint.PEEK), Games.againstCpu(TERMS, List.of())),
          Map.entry(new Command.Resign(ANN), PLAYING),
          Map.entry(new Command.Abort(ANN), PLAYING),
          Map.entry(new Command.Leave(ANN), PLAYING),
          Map.entry(new Command.Annul(), PLAYING),
          Map.entry(new Command.CloseTable(), Games.table(TERMS)),
          Map.entry(new Command.Expire(), PLAYING));

  @Test
  void everyCommandIsDecided() {
    assertThat(SAMPLES.keySet().stream().<Class<?>>map(Object::getClass))
        .containsExactlyInAnyOrder(Command.class.getPermittedSubclasses());
    SAMPLES.forEach(
        (command, game) ->
            assertThat(game.decide(command, LATER).orThrow()).as("%s", command).isNotEmpty());
  }

  @Test
  void everyEventIsAppliedStoredAndShownAsItself() {
    Set<Class<?>> kinds = new HashSet<>();
    SAMPLES.forEach(
        (command, before) -> {
          Game game = before.after(command, LATER);
          assertThat(
                  GameLog.decode(game.setup(), GameLog.encode(Games.START, game.events())).events())
              .isEqualTo(game.events());
          for (Event event : game.events()) {
            kinds.add(event.getClass());
            assertThat(Views.event(game, event).getClass().getSimpleName())
                .endsWith(event.getClass().getSimpleName());
          }
        });
    assertThat(kinds).containsExactlyInAnyOrder(Event.class.getPermittedSubclasses());
  }
}
