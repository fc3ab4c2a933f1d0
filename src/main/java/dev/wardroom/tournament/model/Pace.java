package dev.wardroom.tournament.model;

import dev.wardroom.rules.Named;

/** How a pairing's games are played. */
public enum Pace implements Named {
  LIVE,
  SLOW
}
