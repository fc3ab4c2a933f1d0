package dev.wardroom.store;

import dev.wardroom.rules.Game;

/**
 * A game's second seat has filled. Observers run in that transaction, with the players locked, and
 * may refuse.
 */
public record GameStarted(Game game, boolean live) {}
