package dev.wardroom.rating.simulation;

/** How a simulated player behaves. */
enum Kind {
  HONEST("honest player", true),
  /** On the last evening, eight new accounts each resign three games before any shot. */
  SCRIPT("script, run once", false),
  /** The same every week, with one shot each before the resignation. */
  FARMER("script, run every week", false),
  /** A farmer who also plays in the queue like anybody else. */
  PLAYING_FARMER("the same, and plays honestly too", true),
  /** A farmer whose new accounts let their whole fleets be sunk. */
  STAGER("stages whole games every week", false),
  /** Aborts unless they fire first against somebody who is weaker than their rating says. */
  DODGER("dodger", true),
  /** Resigns every game at once for the first half of the season, and then plays to win. */
  SANDBAGGER("sandbagger", true);

  final String label;
  final boolean queues;

  Kind(String label, boolean queues) {
    this.label = label;
    this.queues = queues;
  }
}
