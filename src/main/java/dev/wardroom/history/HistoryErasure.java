package dev.wardroom.history;

import dev.wardroom.platform.database.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The history queries that {@link GameErasure} needs. */
@ApplicationScoped
class HistoryErasure {
  /**
   * A position in a player's history. The time is PostgreSQL's text form, which keeps its full
   * precision.
   */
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
    PlayerTotals.delete("playerId", playerId);
  }

  /**
   * Returns the player's matches before {@code last}, or the latest if that is null, newest first.
   */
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
