package dev.wardroom.presence;

import java.time.Duration;
import java.util.List;

/**
 * The work that a node has yet to do for its players. Its heartbeat publishes this, so that no node
 * times out their games meanwhile.
 *
 * @param longestWait how long its oldest unanswered command has waited
 * @param holds the games, players and sessions whose grace period it has yet to write
 */
public record Backlog(Duration longestWait, List<String> holds) {
  static final Backlog NONE = new Backlog(Duration.ZERO, List.of());
}
