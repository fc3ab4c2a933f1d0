package dev.wardroom.account;

/**
 * A player has been banned. It is also fired for each of their bots. Observers run in that
 * transaction.
 */
public record PlayerBanned(String playerId) {}
