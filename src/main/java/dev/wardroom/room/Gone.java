package dev.wardroom.room;

import dev.wardroom.rules.Named;

/** Why a game can no longer be followed. */
enum Gone implements Named {
  /** It began in the writes that a failover lost. */
  SET_BACK,
  UNREADABLE
}
