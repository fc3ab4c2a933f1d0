package dev.wardroom.tournament.model;

import dev.wardroom.rules.Named;

/** What decided a pairing. */
public enum Decision implements Named {
  PLAYED,
  BYE,
  /** The loser did not turn up. With no winner, neither did. */
  NO_SHOW,
  /** The loser was no longer in the tournament. With no winner, neither was. */
  WITHDRAWAL,
  /** Time ran out on a league's round or on an arena. */
  DEADLINE,
  AWARDED,
  CANCELLED
}
