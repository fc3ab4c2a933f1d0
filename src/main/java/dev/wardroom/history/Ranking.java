package dev.wardroom.history;

import dev.wardroom.bot.Level;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.platform.http.Page;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Queries one leaderboard, ordered by score and then id, both descending, without banned players.
 * One statement reads the rows and their ranks, so they are consistent. See {@link RankBands} for
 * the cost.
 */
final class Ranking {
  private static final Cursor TOP = new Cursor(Double.MAX_VALUE, "");

  /** Builds an entry from a row with the columns that this leaderboard selects. */
  interface EntryMapper<E> {
    E of(long rank, Player player, ResultSet row) throws SQLException;
  }

  private record Positioned<E>(Cursor position, E entry) {}

  private final String rows;
  private final List<Object> rowsParameters;

  /** The fields of the database's type {@code board}. */
  private final List<@Nullable Object> board;

  private Ranking(String rows, List<Object> rowsParameters, @Nullable Object... board) {
    this.rows = rows;
    this.rowsParameters = rowsParameters;
    this.board = Arrays.asList(board);
  }

  static Ranking allTime(Ruleset ruleset, boolean bots) {
    return new Ranking(
        "rating, deviation, volatility, games, wins from standing where ruleset = ? and bot = ?",
        List.of(ruleset.name(), bots),
        ruleset.name(),
        bots,
        null,
        null);
  }

  static Ranking ofMonth(Ruleset ruleset, boolean bots, LocalDate month) {
    return new Ranking(
        "rating, deviation, volatility, month_games as games, month_wins as wins from standing"
            + " where ruleset = ? and bot = ? and month = ?",
        List.of(ruleset.name(), bots, month),
        ruleset.name(),
        bots,
        month,
        null);
  }

  static Ranking againstCpu(Ruleset ruleset, Level level) {
    return new Ranking(
        "games, wins, fewest_shots from cpu_standing where ruleset = ? and level = ?",
        List.of(ruleset.name(), level.id()),
        ruleset.name(),
        false,
        null,
        level.id());
  }

  <E> Page<E> page(Sql sql, Optional<Cursor> after, int size, EntryMapper<E> mapper) {
    Cursor from = after.orElse(TOP);
    List<Positioned<E>> found =
        read(sql, "(score, player_id) < (?, ?)", List.of(from.key(), from.id()), size + 1, mapper);
    return Page.cut(found, size, Positioned::position).map(Positioned::entry);
  }

  <E> Optional<E> entryOf(Sql sql, String playerId, EntryMapper<E> mapper) {
    return read(sql, "player_id = ?", List.of(playerId), 1, mapper).stream()
        .findAny()
        .map(Positioned::entry);
  }

  private <E> List<Positioned<E>> read(
      Sql sql, String condition, List<Object> values, int limit, EntryMapper<E> mapper) {
    List<@Nullable Object> parameters = new ArrayList<>(rowsParameters);
    parameters.addAll(values);
    parameters.addAll(board);
    // The limit is a literal, because a cached plan for a parameter would assume thousands of rows.
    String query =
        String.format(
            Locale.ROOT,
            """
      with page as (select score, player_id, %s and not banned and %s
                    order by score desc, player_id desc limit %d),
      top as (select score, player_id from page order by score desc, player_id desc limit 1)
      select page.*, name, kind,
             (select rank_of(row(?, ?, ?, ?)::board, score, player_id) from top)
               + row_number() over (order by score desc, player_id desc) - 1 as rank
      from page join player on player.id = player_id order by rank""",
            rows,
            condition,
            limit);
    return sql.query(
        query,
        row -> {
          Player player = Columns.player(row);
          return new Positioned<>(
              new Cursor(row.getDouble("score"), player.id()),
              mapper.of(row.getLong("rank"), player, row));
        },
        parameters.toArray());
  }
}
