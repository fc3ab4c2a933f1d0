package dev.wardroom.tournament.model;

import dev.wardroom.rules.Named;

/** How far a tournament has come. */
public enum Stage implements Named {
  OPEN,
  RUNNING,
  FINISHED,
  CANCELLED;

  public boolean isOver() {
    return this == FINISHED || this == CANCELLED;
  }
}
