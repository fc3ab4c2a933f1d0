package dev.wardroom.bot;

import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Ruleset;

/** A habit of placing ships. The CPU uses the first and the last; the arena plays all of them. */
public enum Placer implements Named {
  /** Any legal fleet, each as likely as the next. */
  UNIFORM,
  /** Every ship lies wholly on the rim, except boats, which would hardly fit there too. */
  RIM,
  /** No two ships touch, even at a corner. */
  APART,
  /** A uniform fleet, which the arena also shows as every earlier one. */
  REPEAT,
  ADMIRAL;

  public Fleet place(Ruleset ruleset, Dice dice) {
    return switch (this) {
      case UNIFORM, REPEAT -> FleetDraw.of(ruleset, berth -> 1, ruleset.touching(), dice);
      case RIM ->
          FleetDraw.of(
              ruleset,
              berth -> berth.hugsRim() || berth.length == 1 ? 1 : 0,
              ruleset.touching(),
              dice);
      case APART -> FleetDraw.of(ruleset, berth -> 1, false, dice);
      case ADMIRAL -> AdmiralPlacer.place(ruleset, dice);
    };
  }
}
