package dev.wardroom.presence;

import java.time.Duration;
import java.util.List;

/**
 * What a node still owes its players. Its heartbeat tells the other nodes, so that none of them
 * ends one of those games on time.
 *
 * @param longestWait how long its oldest unanswered command has waited
 * @param holds the games, players and sessions to which it has yet to give time back
 */
public record Backlog(Duration longestWait, List<String> holds) {
  static final Backlog NONE = new Backlog(Duration.ZERO, List.of());
}
