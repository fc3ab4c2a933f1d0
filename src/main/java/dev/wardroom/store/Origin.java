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

  public static Origin standard(String name) {
    return new Origin(name, GamePolicy.STANDARD);
  }
}
