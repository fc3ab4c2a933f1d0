package dev.wardroom.tournament.model;

import dev.wardroom.rules.Named;

/** Whether an entrant takes part, or else why not. */
public enum EntryStatus implements Named {
  ACTIVE,
  /** By their own choice. In an arena this is a pause. */
  WITHDRAWN,
  /** For not turning up. */
  ABSENT,
  REMOVED,
  BANNED,
  DELETED;

  public boolean disqualifies() {
    return this == REMOVED || this == BANNED;
  }
}
