package dev.wardroom.rating;

import dev.wardroom.rules.Command;
import dev.wardroom.rules.Deadlines;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Next;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Terms;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;

/** Rated games that end in given ways. Ann hosts and fires first, and Ben always misses. */
public final class Endings {
  private Endings() {}

  /** A game after so many turns, by both players together, or after Ann has won it. */
  public static Game afterTurns(Ruleset ruleset, int turns, boolean annHits) {
    Game game = Games.playing(new Terms(ruleset, true, 30));
    for (int turn = 0; turn < turns && game.next().isPresent(); turn++) {
      Next next = game.next().orElseThrow();
      String[] cells =
          Fleets.targets(Fleets.inRows(ruleset), annHits && next.seat() == Seat.HOST).stream()
              .skip(game.shotsBy(next.seat()))
              .limit(next.shots())
              .toArray(String[]::new);
      game = game.after(Games.fire(game, cells), Games.START);
    }
    return game;
  }

  public static Game benResigns(Game game) {
    return game.after(new Command.Resign(Games.BEN.id()), Games.START);
  }

  public static Game clockRunsOut(Game game) {
    return game.after(new Command.Expire(), Deadlines.of(game));
  }
}
