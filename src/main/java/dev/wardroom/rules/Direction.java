package dev.wardroom.rules;

/** Which way a ship extends from its top or left cell. */
public enum Direction implements Named {
  ACROSS,
  DOWN
}
