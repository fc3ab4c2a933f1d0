package dev.wardroom.history.review;

import static dev.wardroom.testing.Games.ANN;
import static dev.wardroom.testing.Games.BEN;
import static dev.wardroom.testing.Games.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.rules.Command;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Terms;
import dev.wardroom.testing.Games;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayingStyleTest {

  /** Ann takes 2 s for a hit and 6 s and 3 s for misses. Ben takes 10 s for each of two misses. */
  private static Game shortGame(int turnSeconds) {
    Game game = Games.playing(new Terms(Ruleset.CLASSIC, true, turnSeconds));
    List<String> cells = List.of("A1", "J10", "J10", "J9", "J9");
    int[] seconds = {2, 12, 18, 28, 31};
    for (int turn = 0; turn < cells.size(); turn++) {
      game = game.after(Games.fire(game, cells.get(turn)), START + seconds[turn] * 1000L);
    }
    return game.after(new Command.Resign(BEN.id()), START + 32_000);
  }

  @Test
  void eachPlayerHasTheirOwnShotsAndTimesAndASlowGameHasNoTimes() {
    assertThat(PlayingStyle.of(ANN.id(), List.of(shortGame(60))))
        .isEqualTo(new PlayingStyle(1.0, 1.0 / 3, 3.0));
    assertThat(PlayingStyle.of(BEN.id(), List.of(shortGame(60))))
        .isEqualTo(new PlayingStyle(1.0, 0.0, 10.0));
    assertThat(PlayingStyle.of(ANN.id(), List.of(shortGame(3600))).secondsAShot()).isNull();
    assertThat(PlayingStyle.of(ANN.id(), List.of())).isEqualTo(new PlayingStyle(null, null, null));
  }

  @Test
  void othersAreGivenByTheirPercentilesWithoutThoseWhoLackTheFigure() {
    List<PlayingStyle> others =
        IntStream.rangeClosed(0, 20)
            .mapToObj(n -> new PlayingStyle(null, n == 0 ? null : Double.valueOf(21 - n), null))
            .toList();
    PlayingStyle own = new PlayingStyle(0.5, 7.0, null);

    assertThat(Comparison.of(PlayingStyle::accuracy, own, others))
        .isEqualTo(new Comparison(7.0, 2.0, 10.0, 18.0));
    assertThat(Comparison.of(PlayingStyle::early, own, others))
        .isEqualTo(new Comparison(0.5, null, null, null));
  }
}
