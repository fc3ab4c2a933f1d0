package dev.wardroom.bot;

import dev.wardroom.rules.Cell;

/**
 * The admiral in salvo. There a ship that sinks a turn sooner costs the enemy a shot, which is
 * worth more than a thrifty search, so it picks the volley that should do most damage: the most
 * hits on wounded ships, and the most unhit ships found.
 */
final class SalvoShooter implements Shooter {
  private final Prior prior;

  SalvoShooter(Prior prior) {
    this.prior = prior;
  }

  @Override
  public void load(Volley volley, Chart chart, Dice dice) {
    Posterior posterior = Posterior.quick(chart, prior);
    double[] leads = new double[Cell.COUNT];
    posterior.wounded().forEach(berth -> berth.spread(posterior.chance(berth), leads));
    while (!volley.isFull()) {
      double[] scores = leads.clone();
      for (int length = 1; length <= Berth.MAX_LENGTH; length++) {
        for (Berth berth : posterior.unhit(length)) {
          double chance = posterior.chance(berth);
          // A second shot at the same unhit berth is worth it only as far as the berth is certain,
          // as it is against a player who repeats a fleet.
          berth.spread(berth.cells.intersects(volley.chosen()) ? chance * chance : chance, scores);
        }
      }
      Cell cell = dice.pick(volley.scoring(scores, 1));
      volley.add(cell, leads[cell.index()] > 0);
    }
  }
}
