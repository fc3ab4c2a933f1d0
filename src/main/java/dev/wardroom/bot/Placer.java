package dev.wardroom.bot;

import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Ruleset;

/** A habit of placing ships. */
public enum Placer implements Named {
  /** Any legal fleet, each as likely as the next. */
  UNIFORM;

  public Fleet place(Ruleset ruleset, Dice dice) {
    return FleetDraw.of(ruleset, berth -> 1, ruleset.touching(), dice);
  }
}
