package dev.wardroom.history;

import dev.wardroom.bot.Cpu;
import dev.wardroom.rules.Deadlines;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Terms;
import dev.wardroom.rules.Views;
import org.jspecify.annotations.Nullable;

/** What a finished game counts as. Pure. */
record Verdict(Game game, Event.Ended ending) {
  /**
   * Shots by both players together. Fewer than this, and a game that was given up was not really
   * played.
   */
  private static final int QUICK_BELOW_SHOTS = 20;

  /** Whether the seat won, or null if the game counts for nobody. */
  @Nullable Boolean won(Seat seat) {
    if (game.assisted()) {
      return null;
    }
    if (ending.winner() != null) {
      return ending.winner() == seat;
    }
    // Or a player could restart until the CPU's first shots went their way. It is not their doing
    // if the server no longer has that CPU.
    boolean gaveUp =
        game.againstCpu() && game.shotsBy(seat) > 0 && Cpu.knows(Views.cpu(game, seat.other()));
    return gaveUp ? false : null;
  }

  boolean ratable() {
    return game.setup().terms().rated() && ending.winner() != null;
  }

  boolean endedEarly() {
    return ratable()
        && ending.reason() != EndReason.SUNK
        && game.shotsBy(Seat.HOST) + game.shotsBy(Seat.VISITOR) < QUICK_BELOW_SHOTS;
  }

  boolean abandonedBy(Seat seat) {
    Terms terms = game.setup().terms();
    return terms.rated() && terms.liveBetweenPeople() && !game.setup().unlisted() && timedOut(seat);
  }

  /** Whether the seat let the clock run out, before or after firing. */
  boolean timedOut(Seat seat) {
    if (ending.reason() != EndReason.ABORTED) {
      return ending.reason() == EndReason.TIMEOUT && ending.winner() != seat;
    }
    Game before = Game.of(game.setup()).apply(game.events().subList(0, game.version() - 1));
    return ending.at() >= Deadlines.of(before)
        && before.next().map(next -> next.seat() == seat).orElse(!before.hasPlaced(seat));
  }
}
