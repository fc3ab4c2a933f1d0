package dev.wardroom.rules;

/** The turn that is due, and how many shots it has. */
public record Next(Seat seat, int turn, int shots) {}
