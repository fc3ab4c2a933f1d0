package dev.wardroom.account;

/** A player, or a bot's owner, has been banned. Observers run in that transaction. */
public record PlayerBanned(String playerId) {}
