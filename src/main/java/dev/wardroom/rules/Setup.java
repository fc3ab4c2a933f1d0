package dev.wardroom.rules;

/**
 * What is fixed about a game before its first event.
 *
 * @param unlisted whether the game is private: listed nowhere, but open to whoever has its id
 */
public record Setup(String id, Terms terms, boolean unlisted, Seat firstMover, long createdAt) {}
