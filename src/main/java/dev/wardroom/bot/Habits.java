package dev.wardroom.bot;

import dev.wardroom.rules.Direction;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Learns from a player's earlier fleets how near the rim their ships lie, which way they point,
 * where the small ones hide, whether ships touch, and whether they return to the very same berths.
 */
final class Habits {
  /**
   * A way to sort berths into choices, and the inertias of its {@link Tendency}.
   *
   * @param choice negative for a berth that the trait says nothing about
   * @param perFleet whether a fleet's ships cannot repeat one another's choice
   */
  private record Trait(
      int choices, ToIntFunction<Berth> choice, boolean perFleet, List<Double> inertias) {}

  private static final int ZONES = 5;
  private static final List<Double> BROAD = List.of(0.5, 5.0, 25.0);

  /** Broadest first: each is left only what those before it do not explain. */
  private static final List<Trait> TRAITS =
      List.of(
          new Trait(ZONES, Habits::zone, false, BROAD),
          new Trait(2, berth -> berth.length > 1 ? heading(berth) : -1, false, BROAD),
          new Trait(ZONES, berth -> berth.length == 2 ? zone(berth) : -1, false, BROAD),
          new Trait(Berth.ALL.size(), berth -> berth.id, true, List.of(0.5, 15.0, 150.0)));

  private static final int APART = 0;
  private static final int CORNER = 1;
  private static final int SIDE = 2;

  /** How two ships of a uniform fleet lie, within 0.01 for both classic and compact. */
  private static final double[] CONTACTS = {0.844, 0.029, 0.127};

  private static final Map<Ruleset, double[]> BY_CHANCE =
      Arrays.stream(Ruleset.values())
          .collect(Collectors.toUnmodifiableMap(ruleset -> ruleset, Habits::berthsByChance));

  private Habits() {}

  private static double[] berthsByChance(Ruleset ruleset) {
    Posterior untouched = Posterior.careful(new Chart(ruleset, List.of()), Prior.uniform(ruleset));
    return Berth.ALL.stream().mapToDouble(untouched::chance).toArray();
  }

  static Prior learn(Ruleset ruleset, List<Fleet> memory) {
    Prior uniform = Prior.uniform(ruleset);
    if (memory.isEmpty()) {
      return uniform;
    }
    List<List<Berth>> fleets =
        memory.stream().map(fleet -> fleet.ships().stream().map(Berth::of).toList()).toList();
    double[] weights = Berth.ALL.stream().mapToDouble(uniform::weight).toArray();
    for (Trait trait : TRAITS) {
      reweigh(weights, trait, Objects.requireNonNull(BY_CHANCE.get(ruleset)), fleets);
    }
    if (!ruleset.touching()) {
      return new Prior(weights, uniform.side, uniform.corner);
    }
    Tendency contact = contacts(fleets);
    double apart = contact.factor(APART);
    return new Prior(weights, contact.factor(SIDE) / apart, contact.factor(CORNER) / apart);
  }

  private static void reweigh(
      double[] weights, Trait trait, double[] byChance, List<List<Berth>> fleets) {
    int[] choiceOf = Berth.ALL.stream().mapToInt(trait.choice()).toArray();
    double[] expected = new double[trait.choices()];
    for (int id = 0; id < weights.length; id++) {
      if (choiceOf[id] >= 0) {
        expected[choiceOf[id]] += byChance[id] * weights[id];
      }
    }
    Tendency tendency = new Tendency(expected, trait.inertias());
    for (List<Berth> fleet : fleets) {
      int[] choices =
          fleet.stream().mapToInt(trait.choice()).filter(choice -> choice >= 0).toArray();
      if (trait.perFleet()) {
        tendency.observe(choices);
      } else {
        Arrays.stream(choices).forEach(tendency::observe);
      }
    }
    double[] factors = IntStream.range(0, trait.choices()).mapToDouble(tendency::factor).toArray();
    for (int id = 0; id < weights.length; id++) {
      weights[id] *= choiceOf[id] >= 0 ? factors[choiceOf[id]] : 1;
    }
  }

  private static Tendency contacts(List<List<Berth>> fleets) {
    Tendency contacts = new Tendency(CONTACTS, BROAD);
    for (List<Berth> fleet : fleets) {
      for (int ship = 0; ship < fleet.size(); ship++) {
        for (Berth other : fleet.subList(0, ship)) {
          contacts.observe(contact(fleet.get(ship), other));
        }
      }
    }
    return contacts;
  }

  /** Along the rim; one end on the rim; then one, two, or more cells in from it. */
  private static int zone(Berth berth) {
    return berth.hugsRim() ? 0 : Math.min(1 + berth.depth(), ZONES - 1);
  }

  private static int heading(Berth berth) {
    return berth.direction == Direction.ACROSS ? 0 : 1;
  }

  private static int contact(Berth one, Berth other) {
    if (one.sides.intersects(other.cells)) {
      return SIDE;
    }
    return one.surroundings.intersects(other.cells) ? CORNER : APART;
  }
}
