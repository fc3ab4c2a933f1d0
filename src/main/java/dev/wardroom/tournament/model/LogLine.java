package dev.wardroom.tournament.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One act of an organiser, of staff or of the server.
 *
 * @param actorId null for the server
 * @param playerId the entrant concerned. For a pairing it is the winner, or else the first player
 * @param otherId that player's opponent
 * @param until a deadline's new time
 */
public record LogLine(
    LogKind kind,
    @Nullable String actorId,
    @Nullable String playerId,
    @Nullable String otherId,
    @Nullable Instant until) {
  public static LogLine of(LogKind kind, @Nullable String actorId) {
    return new LogLine(kind, actorId, null, null, null);
  }

  public LogLine about(String player, @Nullable String opponent) {
    return new LogLine(kind, actorId, player, opponent, until);
  }

  public LogLine movedTo(Instant time) {
    return new LogLine(kind, actorId, playerId, otherId, time);
  }
}
