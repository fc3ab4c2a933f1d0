package dev.wardroom.rules;

import org.jspecify.annotations.Nullable;

/**
 * What the players agree to before a game.
 *
 * @param turnSeconds null leaves the clock to be settled when the second seat fills
 */
public record Terms(Ruleset ruleset, boolean rated, @Nullable Integer turnSeconds) {
  public static final int MIN_TURN_SECONDS = 5;
  public static final int MAX_TURN_SECONDS = 3 * 24 * 60 * 60;

  private static final int DEFAULT_TURN_SECONDS = 30;
  private static final int MAX_LIVE_TURN_SECONDS = 300;

  /** The clock when two people play on these terms. */
  public int secondsBetweenPeople() {
    return turnSeconds == null ? DEFAULT_TURN_SECONDS : turnSeconds;
  }

  /** Whether the clock is so quick that a person plays only one such game at a time. */
  public boolean liveBetweenPeople() {
    return secondsBetweenPeople() <= MAX_LIVE_TURN_SECONDS;
  }
}
