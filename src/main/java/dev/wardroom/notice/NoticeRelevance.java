package dev.wardroom.notice;

import dev.wardroom.platform.database.Sql;
import dev.wardroom.store.GameRows;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides, just before a push or an e-mail leaves, whether its notice still needs to be told. */
@Singleton
public final class NoticeRelevance {
  private record Row(String playerId, @Nullable String gameId, @Nullable Integer turn) {}

  private final Sql sql;
  private final GameRows games;

  NoticeRelevance(Sql sql, GameRows games) {
    this.sql = sql;
    this.games = games;
  }

  /**
   * False once the notice is read, silenced or replaced, or the turn that it asks for has been
   * taken. The game itself is read, because a notice follows it only after a second or two.
   */
  public boolean isWorthSending(String noticeId) {
    return sql
        .query(
            "select player_id, game_id, (details ->> ?)::integer from notice where id = ? and not read and send_until is not null",
            row -> new Row(row.getString(1), row.getString(2), row.getObject(3, Integer.class)),
            Turn.DETAIL,
            noticeId)
        .stream()
        .anyMatch(this::stillHolds);
  }

  private boolean stillHolds(Row row) {
    String gameId = row.gameId();
    Integer turn = row.turn();
    return gameId == null
        || turn == null
        || games.games(List.of(gameId)).stream()
            .anyMatch(game -> Turn.isOpen(game, row.playerId(), turn));
  }
}
