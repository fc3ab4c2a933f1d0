package dev.wardroom.bot;

/** A strategy for choosing shots. It keeps no state between turns, so it can resume any game. */
interface Shooter {
  /** Adds cells to the volley until it is full. */
  void fill(Volley volley, TrackingGrid grid, Dice dice);
}
