package dev.wardroom.bot;

/**
 * A numeric property of a cell, and one input of the admiral's linear scoring model. Each is scaled
 * so that the best cell has about 1. {@link FeatureExtractor} computes them.
 *
 * <p>A cell's <em>search value</em> is the chance of finding a ship there that has no hit yet, with
 * the shortest such ship counting most. Its <em>follow-up value</em> is the chance of hitting a
 * damaged ship there. A name that ends in {@code EARLY} is multiplied by a factor that falls from 1
 * on an empty board to -1 on a full one.
 */
enum Feature {
  /** The part of the search value that comes from the shortest unhit ship. */
  SHORTEST,
  /** The same for ships one cell longer. */
  NEXT_SHORTEST,
  LONGER,
  SEARCH_SQUARED,
  /** {@link #SHORTEST}, if the cell is on the best lattice for that ship. */
  SHORTEST_ON_LATTICE,
  OTHERS_ON_LATTICE,
  NEXT_ON_ITS_OWN_LATTICE,
  /** The weight of the positions that no other cell of the {@link SearchPlan} covers. */
  INDISPENSABLE,
  /** The same for a plan that ignores the shortest ship. */
  INDISPENSABLE_TO_NEXT,
  INDISPENSABLE_EARLY,
  PLANNED,
  SEARCH_ON_EDGE,
  SEARCH_ON_EDGE_EARLY,
  SEARCH_BESIDE_EDGE,
  SEARCH_IN_CENTRE_EARLY,
  /**
   * The smaller of the search values across and down. If both are high, a hit there takes more
   * shots to follow up.
   */
  SEARCH_BOTH_WAYS,
  SEARCH_AT_SIDES,
  SEARCH_AT_CORNERS,
  FOLLOW_UP,
  /** The follow-up value as a chance, not as a fraction of the best cell's. */
  FOLLOW_UP_UNSCALED,
  FOLLOW_UP_SQUARED,
  /** The part of the follow-up value in which this shot sinks the ship. */
  FOLLOW_UP_SINKS,
  /** The follow-up value, with each position's chance divided among its remaining cells. */
  FOLLOW_UP_SHARED,
  /** The follow-up value, with long ships counting as positive and short ones as negative. */
  FOLLOW_UP_LENGTH,
  SEARCH_TIMES_BEST_FOLLOW_UP,
  FOLLOW_UP_TIMES_SEARCH,
  FOLLOW_UP_ON_LATTICE,
  FOLLOW_UP_ON_NEXT_LATTICE,
  FOLLOW_UP_TIMES_INDISPENSABLE;

  static final int COUNT = values().length;
}
