package dev.wardroom.faults.crowd;

import dev.wardroom.testing.User;

/**
 * How a player comes by games.
 *
 * @param opponent whom a host challenges; null for the others
 */
record Role(Kind kind, User opponent, boolean rated) {
  static final Role VISITOR = new Role(Kind.VISITOR, null, false);
  static final Role AGAINST_CPU = new Role(Kind.AGAINST_CPU, null, false);
  static final Role QUEUER = new Role(Kind.QUEUER, null, true);
  static final Role ENTRANT = new Role(Kind.ENTRANT, null, false);

  enum Kind {
    HOST,
    VISITOR,
    AGAINST_CPU,
    QUEUER,
    /** Seeks no game, and plays those that a tournament sends. */
    ENTRANT
  }
}
