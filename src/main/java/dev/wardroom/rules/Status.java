package dev.wardroom.rules;

/** How far a game has come. */
public enum Status implements Named {
  WAITING,
  PLACING,
  PLAYING,
  ENDED
}
