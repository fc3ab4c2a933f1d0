package dev.wardroom.bot;

/** Fires at any cell where a ship could be, and does not follow up hits. */
final class RandomShooter implements Shooter {
  @Override
  public void fill(Volley volley, TrackingGrid grid, Dice dice) {
    while (!volley.isFull()) {
      volley.add(dice.pick(volley.choices()), false);
    }
  }
}
