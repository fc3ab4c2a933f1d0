package dev.wardroom.bot;

import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Hides a fleet from players who fire by the odds, without forming a habit that is worth learning.
 * Fleets are drawn at random and fired at in trials, and the half that sank sooner drop out each
 * round.
 */
final class AdmiralPlacer {
  /** Thirty trial games in all, which take a few milliseconds. */
  private static final int CANDIDATES = 16;

  private record Candidate(Fleet fleet, int shots) {}

  private AdmiralPlacer() {}

  static Fleet place(Ruleset ruleset, Dice dice) {
    List<Candidate> field = new ArrayList<>();
    while (field.size() < CANDIDATES) {
      field.add(
          new Candidate(FleetDraw.of(ruleset, AdmiralPlacer::lean, ruleset.touching(), dice), 0));
    }
    while (field.size() > 1) {
      field.replaceAll(
          each -> new Candidate(each.fleet(), each.shots() + trial(ruleset, each.fleet(), dice)));
      field.sort(Comparator.comparingInt(Candidate::shots).reversed());
      field = field.subList(0, field.size() / 2);
    }
    return field.get(0).fleet();
  }

  /** The trials favour a two-cell ship on the rim so much that a learner would look there first. */
  private static double lean(Berth berth) {
    return berth.length == 2 && berth.hugsRim() ? 0.5 : 1;
  }

  private static int trial(Ruleset ruleset, Fleet fleet, Dice dice) {
    Gunner gunner = new Gunner(new DensityShooter(0, Prior.uniform(ruleset)), dice.secret());
    return Practice.sink(ruleset, fleet, gunner::aim).size();
  }
}
