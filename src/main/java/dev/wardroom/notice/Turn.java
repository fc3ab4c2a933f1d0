package dev.wardroom.notice;

import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Status;

/**
 * Numbers a game's turns, with the placing of the fleets as the first, and says whom one awaits.
 */
final class Turn {
  /** The detail of a notice that holds the number of the turn which it asks for. */
  static final String DETAIL = "turn";

  static final int PLACING = 0;

  private Turn() {}

  static int numberIn(Game game) {
    return game.status() == Status.PLACING ? PLACING : game.turn();
  }

  static boolean awaits(Game game, Seat seat) {
    return game.status() == Status.PLACING
        ? !game.hasPlaced(seat)
        : game.next().filter(next -> next.seat() == seat).isPresent();
  }

  /** Whether the player has yet to take the turn with this number. */
  static boolean isOpen(Game game, String playerId, int number) {
    return numberIn(game) == number
        && game.seatOf(playerId).filter(seat -> awaits(game, seat)).isPresent();
  }
}
