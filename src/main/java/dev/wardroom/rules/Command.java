package dev.wardroom.rules;

import java.util.List;

/** Something that a player, the CPU or the clock wants to happen. {@code by} is a player's id. */
public sealed interface Command {

  /** Takes the next empty seat. */
  record Sit(Player player) implements Command {}

  /** Gives the empty seat to the CPU, and places its fleet. */
  record SeatCpu(String by, Player player, CpuSeat cpu, Fleet fleet, Secret salt)
      implements Command {}

  record Place(String by, List<Placement> ships, Secret salt) implements Command {}

  /**
   * Fires one turn's shots.
   *
   * @param cells unparsed, because a wrong turn is reported before a bad cell
   * @param targeting those of the cells with which the CPU follows up a hit
   */
  record Fire(String by, int turn, List<String> cells, CellSet targeting) implements Command {
    public Fire(String by, int turn, List<String> cells) {
      this(by, turn, cells, CellSet.EMPTY);
    }
  }

  record AskHint(String by, Hint hint) implements Command {}

  record Resign(String by) implements Command {}

  record Abort(String by) implements Command {}

  /** Leaves the game: aborts it until both players have fired, and resigns after that. */
  record Leave(String by) implements Command {}

  /** A moderator ends the game with no result. */
  record Annul() implements Command {}

  /** Ends the game if its second seat is still empty. */
  record CloseTable() implements Command {}

  /** Ends the game if its deadline has passed. */
  record Expire() implements Command {}
}
