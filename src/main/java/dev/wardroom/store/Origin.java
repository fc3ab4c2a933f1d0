package dev.wardroom.store;

/**
 * What brought a game about, and the policy that comes with it. Each feature that starts games
 * declares its own.
 *
 * @param name one stored word, such as "challenge"
 */
public record Origin(String name, GamePolicy policy) {
  /** For games that release 0.1 started. */
  public static final Origin UNKNOWN = standard("unknown");

  /** For the queue's pairings, in which the players did not choose each other. */
  public static final Origin QUEUE = standard("queue");

  public static Origin standard(String name) {
    return new Origin(name, GamePolicy.STANDARD);
  }

  /** This origin, for a game that is practice or not. */
  public Origin asPracticeIf(boolean practice) {
    return practice ? new Origin(name, policy.asPractice()) : this;
  }
}
