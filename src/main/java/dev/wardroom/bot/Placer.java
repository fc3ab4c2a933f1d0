package dev.wardroom.bot;

import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Ruleset;

/**
 * A strategy for placing ships. The CPU uses {@link #UNIFORM} and {@link #ADMIRAL}, and the arena
 * can use any.
 */
public enum Placer implements Named {
  /** Any legal fleet, each as likely as the next. */
  UNIFORM,
  /** Every ship lies along an edge, except one-cell boats, for which there is too little room. */
  RIM,
  /** No two ships touch, even at a corner. */
  APART,
  /** A uniform fleet. The arena also gives it to the shooter as each of the earlier fleets. */
  REPEAT,
  ADMIRAL;

  public Fleet place(Ruleset ruleset, Dice dice) {
    return switch (this) {
      case UNIFORM, REPEAT -> RandomFleets.of(ruleset, position -> 1, ruleset.touching(), dice);
      case RIM ->
          RandomFleets.of(
              ruleset,
              position -> position.liesAlongEdge() || position.length == 1 ? 1 : 0,
              ruleset.touching(),
              dice);
      case APART -> RandomFleets.of(ruleset, position -> 1, false, dice);
      case ADMIRAL -> AdmiralPlacer.place(ruleset, dice);
    };
  }
}
