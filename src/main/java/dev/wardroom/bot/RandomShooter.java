package dev.wardroom.bot;

/** Fires at any cell where a ship could be, and pays no heed to hits. */
final class RandomShooter implements Shooter {
  @Override
  public void load(Volley volley, Chart chart, Dice dice) {
    while (!volley.isFull()) {
      volley.add(dice.pick(volley.choices()), false);
    }
  }
}
