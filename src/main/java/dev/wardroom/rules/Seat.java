package dev.wardroom.rules;

import java.util.List;

/** One of the two places at a game: 0 and 1 in the protocol. */
public enum Seat {
  HOST,
  VISITOR;

  public static final List<Seat> BOTH = List.of(HOST, VISITOR);

  public static Seat of(int index) {
    return BOTH.get(index);
  }

  public int index() {
    return this == HOST ? 0 : 1;
  }

  public Seat other() {
    return this == HOST ? VISITOR : HOST;
  }
}
