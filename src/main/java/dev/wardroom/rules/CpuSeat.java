package dev.wardroom.rules;

import java.util.List;

/**
 * Everything that decides how the CPU plays a game, apart from the results of its shots.
 *
 * @param memory the opponent's fleets in their last finished games, newest first
 */
public record CpuSeat(String level, int version, Secret seed, List<Fleet> memory) {}
