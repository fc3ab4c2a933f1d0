package dev.wardroom.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a game, including hidden information such as fleets. It must not leave
 * the server: {@link Views} turns it into a {@link PublicEvent}.
 */
public sealed interface Event {
  /** Epoch milliseconds. */
  long at();

  record Seated(long at, Seat seat, Player player, @Nullable CpuSeat cpu) implements Event {}

  record Placed(long at, Seat seat, Fleet fleet, Secret salt) implements Event {}

  record Fired(long at, Seat seat, int turn, List<Shot> shots) implements Event {}

  record Hinted(long at, Seat seat, Hint hint) implements Event {}

  record Ended(long at, @Nullable Seat winner, EndReason reason) implements Event {}
}
