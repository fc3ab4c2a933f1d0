package dev.wardroom.rules;

import java.util.List;

/**
 * All that a player knows of the opponent's board, which is all that a bot is given.
 *
 * @param shots this seat's shots so far, oldest first
 * @param turn the number of the turn to be played
 * @param due how many shots to fire in that turn
 */
public record SeatView(Ruleset ruleset, List<Shot> shots, int turn, int due) {}
