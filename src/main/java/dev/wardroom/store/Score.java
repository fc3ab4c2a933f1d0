package dev.wardroom.store;

import dev.wardroom.rules.Seat;
import org.jspecify.annotations.Nullable;

/** Each seat's wins in the rematches before a game. */
public record Score(int host, int visitor) {
  public static final Score NONE = new Score(0, 0);

  public Score after(@Nullable Seat winner) {
    return new Score(
        host + (winner == Seat.HOST ? 1 : 0), visitor + (winner == Seat.VISITOR ? 1 : 0));
  }
}
