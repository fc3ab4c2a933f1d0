package dev.wardroom.rules;

/** Where a player wants a ship. {@link Fleet#arrange} decides whether it may lie there. */
public record Placement(ShipType type, Cell at, Direction direction) {

  /** The form that commitments hash, such as {@code carrier:A1:across}. */
  @Override
  public String toString() {
    return type.id() + ":" + at + ":" + direction.id();
  }
}
