package dev.wardroom.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the players agree to before a game.
 *
 * @param turnSeconds null leaves the clock to be settled when the second seat fills
 */
public record Terms(Ruleset ruleset, boolean rated, @Nullable Integer turnSeconds) {
  public static final int MIN_TURN_SECONDS = 5;
  public static final int MAX_TURN_SECONDS = 3 * 24 * 60 * 60;
  public static final int MAX_LIVE_TURN_SECONDS = 300;

  private static final int DEFAULT_TURN_SECONDS = 30;

  /** The time for one turn when neither player is the CPU. */
  public int secondsBetweenPeople() {
    return turnSeconds == null ? DEFAULT_TURN_SECONDS : turnSeconds;
  }

  /** Whether the game is live: its turns are so short that a person may play only one at a time. */
  public boolean liveBetweenPeople() {
    return secondsBetweenPeople() <= MAX_LIVE_TURN_SECONDS;
  }

  /** Whether this game counts towards the limit of one live game. A game with a bot does not. */
  public boolean liveBetween(List<Player> players) {
    return liveBetweenPeople() && players.stream().allMatch(Player::person);
  }

  /** These terms, or a refusal if these players cannot play on them. */
  public Outcome<Terms> admitting(List<Player> players) {
    for (Player player : rated ? players : List.<Player>of()) {
      if (!player.mayBeRated()) {
        return Outcome.refused(
            Refusal.Code.RATED_NEEDS_ACCOUNTS,
            "no-account",
            "A rated game needs two accounts, and {player} has none.",
            player.name());
      }
      // Otherwise anybody could raise their rating with a bot that loses on purpose.
      if (player.kind() != players.get(0).kind()) {
        return Outcome.refused(
            Refusal.Code.RATED_NEEDS_ACCOUNTS,
            "person-against-bot",
            "People and bots have separate ratings, so a game between them cannot be rated.");
      }
    }
    return Outcome.of(this);
  }
}
