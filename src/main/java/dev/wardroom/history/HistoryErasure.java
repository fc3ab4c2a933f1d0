package dev.wardroom.history;

import dev.wardroom.platform.database.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What erasing a deleted player needs from their history. */
@ApplicationScoped
class HistoryErasure {
  /** A match, and its place in a player's history. The time is in PostgreSQL's own text. */
  record Played(String gameId, String endedAt) {}

  private final Sql sql;

  HistoryErasure(Sql sql) {
    this.sql = sql;
  }

  /** Takes the player off the leaderboards, and drops their totals. */
  @Transactional
  void dropStandings(String playerId) {
    Standing.delete("playerId", playerId);
    CpuStanding.delete("playerId", playerId);
    Tally.delete("playerId", playerId);
  }

  /** The player's matches before this one, or their latest, newest first. */
  List<Played> before(String playerId, @Nullable Played last, int limit) {
    return sql.query(
        """
        select game_id, ended_at::text as ended from match_seat
        where player_id = ? and (ended_at, game_id) < (?::timestamptz, ?)
        order by ended_at desc, game_id desc limit ?""",
        row -> new Played(row.getString(1), row.getString(2)),
        playerId,
        last == null ? "infinity" : last.endedAt(),
        last == null ? "" : last.gameId(),
        limit);
  }
}
