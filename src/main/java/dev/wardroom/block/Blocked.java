package dev.wardroom.block;

/** One player has blocked another. Observers run in that transaction, with both locked. */
public record Blocked(String blockerId, String blockedId) {}
