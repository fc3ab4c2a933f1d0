package dev.wardroom.bot;

import java.util.Arrays;
import java.util.List;

/**
 * How much more often than chance a player makes each choice of some kind.
 *
 * <p>Several accounts of the player compete. One says that they have no habit. The others are Pólya
 * urns, in which each choice makes itself likelier; an urn's inertia is how many choices it takes
 * to count as much as chance does. Each account is believed in proportion to how well it foretold
 * the choices so far, so a real habit is picked up quickly and a coincidence costs little.
 */
final class Tendency {
  /** The belief in each urn before any evidence. The rest goes to "no habit". */
  private static final double FIRST_BELIEF = 0.08;

  private final double[] byChance;
  private final double[] inertias;
  private final double[] beliefs;
  private final int[] counts;
  private double noHabit;
  private int seen;

  /** For choices that a player without a habit makes in these proportions. */
  Tendency(double[] proportions, List<Double> inertias) {
    double total = 0;
    for (double proportion : proportions) {
      total += proportion;
    }
    byChance = new double[proportions.length];
    for (int choice = 0; choice < byChance.length; choice++) {
      byChance[choice] = proportions[choice] / total;
    }
    this.inertias = inertias.stream().mapToDouble(Double::doubleValue).toArray();
    counts = new int[proportions.length];
    beliefs = new double[inertias.size()];
    Arrays.fill(beliefs, FIRST_BELIEF);
    noHabit = 1 - FIRST_BELIEF * inertias.size();
  }

  /** Choices that were made at once, and so are no evidence about one another. */
  void observe(int... choices) {
    double total = noHabit;
    for (int urn = 0; urn < beliefs.length; urn++) {
      for (int choice : choices) {
        beliefs[urn] *= factor(urn, choice);
      }
      total += beliefs[urn];
    }
    noHabit /= total;
    for (int urn = 0; urn < beliefs.length; urn++) {
      beliefs[urn] /= total;
    }
    for (int choice : choices) {
      counts[choice]++;
      seen++;
    }
  }

  /** How many times as likely as by chance the choice is next time. Never 0. */
  double factor(int choice) {
    double factor = noHabit;
    for (int urn = 0; urn < beliefs.length; urn++) {
      factor += beliefs[urn] * factor(urn, choice);
    }
    return factor;
  }

  private double factor(int urn, int choice) {
    double drawn = counts[choice] == 0 ? 0 : counts[choice] / byChance[choice];
    return (inertias[urn] + drawn) / (inertias[urn] + seen);
  }
}
