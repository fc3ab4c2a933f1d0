package dev.wardroom.rules;

import static dev.wardroom.testing.Games.ANN;
import static dev.wardroom.testing.Games.BEN;
import static dev.wardroom.testing.Games.START;
import static dev.wardroom.testing.Games.fire;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Games;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GameTest {
  private static final Terms CLASSIC = Games.casual(Ruleset.CLASSIC);

  @Test
  void theEventsAfterAVersionAreThoseThatAViewerLacks() {
    Game game = Games.playing(CLASSIC);

    assertThat(game.eventsAfter(3)).containsExactly(game.events().get(3));
    assertThat(game.eventsAfter(4)).isEmpty();
    assertThat(game.eventsAfter(5)).isEmpty();
  }

  @Test
  void theCpuIsAPlayerButNotOneOfThePeople() {
    Game game = Games.againstCpu(CLASSIC, List.of());

    assertThat(game.players()).containsExactly(ANN, Games.CPU);
    assertThat(game.peopleIds()).containsExactly(ANN.id());
    assertThat(Game.peopleIn(List.of(game, Games.placing(CLASSIC))))
        .containsExactly(ANN.id(), BEN.id());
  }

  @Test
  void onlyAGameAgainstTheCpuHasALevel() {
    assertThat(Games.againstCpu(CLASSIC, List.of()).cpuLevel()).contains("density");
    assertThat(Games.placing(CLASSIC).cpuLevel()).isEmpty();
    assertThat(Games.table(CLASSIC).cpuLevel()).isEmpty();
    assertThat(Games.table(CLASSIC).againstCpu()).isFalse();
  }

  @Test
  void onlyTheCpusShotsSayWhatTheyWereMeantFor() {
    Game start = Games.againstCpu(CLASSIC, List.of());
    Game game = start.after(fire(start, "J10"), START);
    Cell cell = Cell.at(0, 0);

    assertThat(start.volley(START, List.of(cell), CellSet.ALL).shots().get(0).mode()).isNull();
    assertThat(game.volley(START, List.of(cell), CellSet.ALL).shots().get(0).mode())
        .isEqualTo(Shot.Mode.TARGETING);
    assertThat(game.volley(START, List.of(cell), CellSet.EMPTY).shots().get(0).mode())
        .isEqualTo(Shot.Mode.HUNTING);
  }

  @ParameterizedTest
  @EnumSource
  void noTurnIsDueBetweenTheWinningShotAndTheEnding(Ruleset ruleset) {
    Random random = new Random(1);
    Game game = Games.playing(Games.casual(ruleset));
    while (game.next().isPresent()) {
      game = game.after(Games.randomVolley(game, random), START);
    }

    assertThat(game.status()).isEqualTo(Status.ENDED);
    assertThat(Game.of(game.setup()).apply(game.events().subList(0, game.version() - 1)).next())
        .isEmpty();
  }
}
