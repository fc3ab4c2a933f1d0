package dev.wardroom.history.review;

import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import org.jspecify.annotations.Nullable;

/**
 * Annulled games have been taken out of a player's rating. Observers run in that transaction, with
 * the player locked.
 *
 * @param after null if the player has no rated game left in that ruleset
 */
public record RatingCorrected(
    Player player, Ruleset ruleset, int games, double before, @Nullable Double after) {}
