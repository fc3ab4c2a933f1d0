package dev.wardroom.room;

import dev.wardroom.rules.Named;

/** Why a game can no longer be followed. */
enum GoneReason implements Named {
  /** The game was created by writes that a failover lost. */
  SET_BACK,
  UNREADABLE
}
