package dev.wardroom.rules;

/** How a game ended. */
public enum EndReason implements Named {
  SUNK,
  RESIGNED,
  TIMEOUT,
  ABORTED
}
