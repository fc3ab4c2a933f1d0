package dev.wardroom.store;

import org.jspecify.annotations.Nullable;

/**
 * What brought a game about, and the policy that comes with it. Each feature that starts games
 * declares its own.
 *
 * @param name one stored word, such as "challenge"
 * @param id which one of its kind it was, if clients need to know. A game's state then has a field
 *     with the origin's name and this value
 */
public record Origin(String name, GamePolicy policy, @Nullable String id) {
  /** For games that release 0.1 started. */
  public static final Origin UNKNOWN = standard("unknown");

  /** For the queue's pairings, in which the players did not choose each other. */
  public static final Origin QUEUE = standard("queue");

  public Origin(String name, GamePolicy policy) {
    this(name, policy, null);
  }

  static Origin read(String stored, GamePolicy policy) {
    String[] words = stored.split(" ", 2);
    return new Origin(words[0], policy, words.length == 2 ? words[1] : null);
  }

  /** The value of the column {@code game.origin}. */
  public String stored() {
    return id == null ? name : name + " " + id;
  }

  public static Origin standard(String name) {
    return new Origin(name, GamePolicy.STANDARD);
  }

  /** This origin, for a game that is practice or not. */
  public Origin asPracticeIf(boolean practice) {
    return practice ? new Origin(name, policy.asPractice(), id) : this;
  }
}
