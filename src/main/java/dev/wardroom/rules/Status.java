package dev.wardroom.rules;

/** The stage that a game is in. */
public enum Status implements Named {
  WAITING,
  PLACING,
  PLAYING,
  ENDED
}
