package dev.wardroom.tournament.model;

import dev.wardroom.bot.Level;
import java.util.Optional;
import java.util.stream.Stream;

/** The CPU levels as entrants. They have ids as players do, but no rows. */
public final class Cpus {
  private Cpus() {}

  public static Optional<Level> levelOf(String playerId) {
    return Stream.of(Level.values())
        .filter(level -> level.player().id().equals(playerId))
        .findAny();
  }

  /** A player's own id never holds a hyphen. */
  public static boolean isCpu(String playerId) {
    return playerId.startsWith("cpu-");
  }
}
