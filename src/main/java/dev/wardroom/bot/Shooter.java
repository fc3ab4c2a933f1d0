package dev.wardroom.bot;

/** A way to choose shots. It keeps nothing between turns, so it can take over any game. */
interface Shooter {
  /** Adds cells to the volley until it is full. */
  void load(Volley volley, Chart chart, Dice dice);
}
