package dev.wardroom.bot;

import dev.wardroom.rules.Cell;

/**
 * The admiral's shooter for salvo. Sinking a ship a turn sooner costs the opponent a shot, which is
 * worth more than an efficient search. So it picks the volley with the most expected hits on
 * damaged ships and the most unhit ships found.
 */
final class SalvoShooter implements Shooter {
  private final Prior prior;

  SalvoShooter(Prior prior) {
    this.prior = prior;
  }

  @Override
  public void fill(Volley volley, TrackingGrid grid, Dice dice) {
    Posterior posterior = Posterior.approximate(grid, prior);
    double[] followUps = new double[Cell.COUNT];
    posterior
        .damaged()
        .forEach(position -> position.addToCells(posterior.chance(position), followUps));
    while (!volley.isFull()) {
      double[] scores = followUps.clone();
      for (int length = 1; length <= ShipPosition.MAX_LENGTH; length++) {
        for (ShipPosition position : posterior.unhit(length)) {
          double chance = posterior.chance(position);
          // A second shot at the same unhit position pays only if the position is nearly certain,
          // as it is against a player who repeats a fleet.
          position.addToCells(
              position.cells.intersects(volley.chosen()) ? chance * chance : chance, scores);
        }
      }
      Cell cell = dice.pick(volley.scoring(scores, 1));
      volley.add(cell, followUps[cell.index()] > 0);
    }
  }
}
