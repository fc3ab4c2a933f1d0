package dev.wardroom.bot;

/**
 * Something about a cell that the admiral weighs. Each is scaled to about 1 for the best cell.
 * "Search" is the chance of finding an unhit ship there, with the shortest counting most; "lead" is
 * the chance of striking a wounded one.
 */
enum Clue {
  /** The part of the search that is for the shortest unhit ship. */
  SHORTEST,
  /** The same for ships one cell longer. */
  NEXT_SHORTEST,
  LONGER,
  SEARCH_SQUARED,
  /** The shortest ship's part, where the cell is on its best lattice. */
  SHORTEST_ON_LATTICE,
  OTHERS_ON_LATTICE,
  NEXT_ON_ITS_OWN_LATTICE,
  /** What the rest of the {@link SearchPlan} would miss. */
  INDISPENSABLE,
  /** The same for a plan that leaves the shortest ship to luck. */
  INDISPENSABLE_TO_NEXT,
  INDISPENSABLE_EARLY,
  PLANNED,
  SEARCH_ON_RIM,
  SEARCH_ON_RIM_EARLY,
  SEARCH_BESIDE_RIM,
  SEARCH_IN_CENTRE_EARLY,
  /** The search in the weaker of the two directions: a hit there takes more probes. */
  SEARCH_BOTH_WAYS,
  SEARCH_AT_SIDES,
  SEARCH_AT_CORNERS,
  LEAD,
  /** The lead as a chance, not as a share of the best one. */
  LEAD_UNSCALED,
  LEAD_SQUARED,
  /** The part of the lead in which this shot sinks the ship. */
  LEAD_SINKS,
  /** The lead, with each berth shared among the cells that it has left. */
  LEAD_SHARED,
  /** The lead, with long ships counting for it and short ones against. */
  LEAD_LENGTH,
  SEARCH_TIMES_BEST_LEAD,
  LEAD_TIMES_SEARCH,
  LEAD_ON_LATTICE,
  LEAD_ON_NEXT_LATTICE,
  LEAD_TIMES_INDISPENSABLE;

  static final int COUNT = values().length;
}
