package dev.wardroom.tournament;

import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.platform.http.Page;
import dev.wardroom.tournament.model.LogKind;
import dev.wardroom.tournament.model.LogLine;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Stores what organisers, staff and the server do to a tournament, for all to read. */
@Singleton
public final class TournamentLog {
  /** A line with its place in the log. */
  public record Stored(long number, Instant at, LogLine line) {}

  private final Sql sql;

  TournamentLog(Sql sql) {
    this.sql = sql;
  }

  void add(String tournamentId, Instant at, LogLine line) {
    sql.update(
        "insert into tournament_log (tournament_id, at, kind, actor_id, player_id, other_id, until) values (?, ?, ?, ?, ?, ?, ?::timestamptz)",
        tournamentId,
        at,
        line.kind().name(),
        line.actorId(),
        line.playerId(),
        line.otherId(),
        line.until());
  }

  /** Newest first. */
  public Page<Stored> of(String tournamentId, Optional<Cursor> after, int size) {
    List<Stored> rows =
        sql.query(
            """
            select id, at, kind, actor_id, player_id, other_id, until from tournament_log
            where tournament_id = ? and id < ? and kind = any(?) order by id desc limit ?""",
            TournamentLog::read,
            tournamentId,
            after.map(cursor -> (long) cursor.key()).orElse(Long.MAX_VALUE),
            Stream.of(LogKind.values()).map(Enum::name).toList(),
            size + 1);
    return Page.cut(rows, size, row -> new Cursor((double) row.number(), tournamentId));
  }

  private static Stored read(ResultSet row) throws SQLException {
    return new Stored(
        row.getLong(1),
        Instant.ofEpochMilli(Sql.millis(row, 2)),
        new LogLine(
            LogKind.valueOf(row.getString(3)),
            row.getString(4),
            row.getString(5),
            row.getString(6),
            row.getObject(7) == null ? null : Instant.ofEpochMilli(Sql.millis(row, 7))));
  }
}
