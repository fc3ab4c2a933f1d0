package dev.wardroom.rating;

import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Shot;
import dev.wardroom.rules.Views;

/**
 * The one definition of a game that was really played. Any other is a <em>quick</em> game, which
 * says little about either player and costs nothing to stage.
 */
public final class RealPlay {
  /** By both players together. */
  public static final int ENOUGH_SHOTS = 20;

  private RealPlay() {}

  /**
   * Whether a finished game was really played: a fleet was sunk, {@link #ENOUGH_SHOTS} were fired,
   * or the winner had hit more than half of the other fleet. It does not matter whether the loser
   * resigned or let the clock run out.
   */
  public static boolean wasPlayed(Game finished) {
    Event.Ended ending = finished.ending().orElseThrow();
    Seat winner = ending.winner();
    return ending.reason() == EndReason.SUNK
        || finished.shotsBy(Seat.HOST) + finished.shotsBy(Seat.VISITOR) >= ENOUGH_SHOTS
        || (winner != null && hitMostOfTheFleet(finished, winner));
  }

  private static boolean hitMostOfTheFleet(Game game, Seat seat) {
    int cells = game.ruleset().fleet().stream().mapToInt(Ruleset.Hull::length).sum();
    return 2 * game.shotsBy(seat) > cells
        && 2 * Views.seat(game, seat).shots().stream().filter(Shot::struck).count() > cells;
  }
}
