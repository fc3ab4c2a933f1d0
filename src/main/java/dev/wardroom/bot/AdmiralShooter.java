package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import java.util.List;

/**
 * Fires not at the likeliest cell, but at the one that shortens the whole game most: among the
 * likely cells, the one whose {@link Clue}s weigh most.
 */
final class AdmiralShooter implements Shooter {
  /** Picks one of the candidates. The trainer explores through this. */
  interface Judge {
    Cell choose(List<Cell> candidates, Outlook outlook, Situation situation, Dice dice);
  }

  /** A shot this likely to hit will have to be fired anyway, and tells most if it is fired now. */
  private static final double SURE = 0.95;

  /** A cell with less than this share of the best chance is not considered. */
  private static final double WORTH_A_LOOK = 0.3;

  private final Prior prior;
  private final Judge judge;

  AdmiralShooter(Prior prior) {
    this(prior, byWeights(ClueWeights.TABLE));
  }

  AdmiralShooter(Prior prior, Judge judge) {
    this.prior = prior;
    this.judge = judge;
  }

  @Override
  public void load(Volley volley, Chart chart, Dice dice) {
    Posterior posterior = Posterior.quick(chart, prior);
    while (!volley.isFull()) {
      Cell cell = choose(volley, chart, posterior, dice);
      volley.add(cell, posterior.wounded().stream().anyMatch(berth -> berth.cells.contains(cell)));
    }
  }

  private Cell choose(Volley volley, Chart chart, Posterior posterior, Dice dice) {
    double[] chances = posterior.byCell();
    double best = volley.best(chances);
    if (best >= SURE || best == 0) {
      return dice.pick(volley.scoring(chances, 1));
    }
    Outlook outlook = new Outlook(chart, posterior);
    Situation situation = Situation.of(outlook, chart.hits.size());
    return judge.choose(volley.scoring(chances, WORTH_A_LOOK).toList(), outlook, situation, dice);
  }

  static Judge byWeights(double[][] table) {
    return (candidates, outlook, situation, dice) -> {
      double[] weights = situation.weights(table);
      Cell best = candidates.get(0);
      double bestScore = Double.NEGATIVE_INFINITY;
      for (Cell cell : candidates) {
        // A trace of noise breaks ties, so that the opening cannot be learned by heart.
        double score = score(outlook.clues(cell), weights) + 1e-3 * dice.fraction();
        if (score > bestScore) {
          best = cell;
          bestScore = score;
        }
      }
      return best;
    };
  }

  static double score(double[] clues, double[] weights) {
    double score = 0;
    for (int clue = 0; clue < clues.length; clue++) {
      score += clues[clue] * weights[clue];
    }
    return score;
  }
}
