package dev.wardroom.rules;

import java.util.List;

/**
 * All that a shooter knows of the enemy's waters, and all that a bot is given.
 *
 * @param shots this seat's shots so far, oldest first
 * @param turn the game's turn that the shots are for
 * @param due how many shots to fire
 */
public record SeatView(Ruleset ruleset, List<Shot> shots, int turn, int due) {}
