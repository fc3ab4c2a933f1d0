package dev.wardroom.rules;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The state of one seat. The board and the salt are null until its player has placed a fleet. */
record Side(Player player, @Nullable CpuSeat cpu, @Nullable Board board, @Nullable Secret salt) {

  Board placedBoard() {
    return requireNonNull(board, "the fleet is not placed");
  }

  Side with(Board changed) {
    return new Side(player, cpu, changed, salt);
  }
}
