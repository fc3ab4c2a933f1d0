package dev.wardroom.socket;

/** A player's socket was closed because the server failed to brief it. Observers must not block. */
public record BriefingFailed(String playerId) {}
