package dev.wardroom.store;

import dev.wardroom.rules.Game;

/**
 * The clock of this game, which was waiting for its players, now runs. Observers run in that
 * transaction, with the players locked.
 */
public record HeldClockStarted(Game game) {}
