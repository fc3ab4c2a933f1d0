package dev.wardroom.tournament.format;

import dev.wardroom.rules.Named;

/** How a tournament's entrants are paired. */
public enum Format implements Named {
  ROUND_ROBIN,
  KNOCKOUT,
  SWISS,
  ARENA
}
