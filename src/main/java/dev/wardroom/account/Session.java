package dev.wardroom.account;

import dev.wardroom.rules.Player;

/** Who sent a request, and under which login. */
public record Session(String id, Player player) {}
