package dev.wardroom.history;

import dev.wardroom.bot.Cpu;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Terms;
import dev.wardroom.rules.Views;
import dev.wardroom.store.TimeOuts;
import org.jspecify.annotations.Nullable;

/** Classifies a finished game for ratings and statistics. It has no side effects. */
record GameResult(Game game, Event.Ended ending) {
  /**
   * A game that is given up before this many shots, by both players together, counts as ended
   * early.
   */
  private static final int EARLY_BELOW_SHOTS = 20;

  /** Whether the seat won, or null if the game counts as neither a win nor a loss. */
  @Nullable Boolean won(Seat seat) {
    if (game.assisted()) {
      return null;
    }
    if (ending.winner() != null) {
      return ending.winner() == seat;
    }
    // Aborting against the CPU after firing is a loss, or a player could restart until the opening
    // went their way. It is no loss if the server aborted because it lacks that CPU version.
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
        && game.shotsBy(Seat.HOST) + game.shotsBy(Seat.VISITOR) < EARLY_BELOW_SHOTS;
  }

  boolean abandonedBy(Seat seat) {
    Terms terms = game.setup().terms();
    return terms.rated() && terms.liveBetweenPeople() && !game.setup().unlisted() && timedOut(seat);
  }

  /** Whether the seat let the clock run out, before or after firing. */
  boolean timedOut(Seat seat) {
    return TimeOuts.ranOut(game, seat);
  }
}
