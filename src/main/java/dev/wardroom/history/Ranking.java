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

  /** The expression that the rows are ordered by. */
  private final String order;

  private final String rows;
  private final List<Object> rowsParameters;

  /** The fields of the database's type {@code board}. */
  private final List<@Nullable Object> board;

  private Ranking(
      String order, String rows, List<Object> rowsParameters, List<@Nullable Object> board) {
    this.order = order;
    this.rows = rows;
    this.rowsParameters = rowsParameters;
    this.board = board;
  }

  static Ranking allTime(Ruleset ruleset, boolean bots) {
    return rated("games, wins from standing where true", ruleset, bots, null, null);
  }

  /** Those whose rating is not provisional. The limit is a literal, to match the partial index. */
  static Ranking established(Ruleset ruleset, boolean bots) {
    return rated(
        "games, wins from standing where deviation <= 110", ruleset, bots, null, "#established");
  }

  static Ranking ofMonth(Ruleset ruleset, boolean bots, LocalDate month) {
    return rated(
        "month_games as games, month_wins as wins from standing where month = ?",
        ruleset,
        bots,
        month,
        null);
  }

  /** Ordered by the week's results alone. */
  static Ranking ofWeek(Ruleset ruleset, boolean bots, LocalDate monday) {
    return rated(
            "week_games as games, week_wins as wins from standing where week_games > 0 and week = ?",
            ruleset,
            bots,
            monday,
            "#week")
        .orderedBy("week_score(week_games, week_wins)");
  }

  /** If there is a {@code start}, it is the one parameter of {@code rows}. */
  private static Ranking rated(
      String rows,
      Ruleset ruleset,
      boolean bots,
      @Nullable LocalDate start,
      @Nullable String view) {
    return new Ranking(
        "score",
        "score, rating, deviation, volatility, " + rows + " and ruleset = ? and bot = ?",
        start == null ? List.of(ruleset.name(), bots) : List.of(start, ruleset.name(), bots),
        Arrays.asList(ruleset.name(), bots, start, view));
  }

  static Ranking againstCpu(Ruleset ruleset, Level level) {
    return new Ranking(
        "score",
        "games, wins, fewest_shots from cpu_standing where ruleset = ? and level = ?",
        List.of(ruleset.name(), level.id()),
        Arrays.asList(ruleset.name(), false, null, level.id()));
  }

  private Ranking orderedBy(String expression) {
    return new Ranking(expression, rows, rowsParameters, board);
  }

  <E> Page<E> page(Sql sql, Optional<Cursor> after, int size, EntryMapper<E> mapper) {
    Cursor from = after.orElse(TOP);
    List<Positioned<E>> found =
        read(
            sql,
            "(" + order + ", player_id) < (?, ?)",
            List.of(from.key(), from.id()),
            size + 1,
            mapper);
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
      with page as (select %s as place, player_id, %s and not banned and %s
                    order by place desc, player_id desc limit %d),
      top as (select place, player_id from page order by place desc, player_id desc limit 1)
      select page.*, name, kind,
             (select rank_of(row(?, ?, ?, ?)::board, place, player_id) from top)
               + row_number() over (order by place desc, player_id desc) - 1 as rank
      from page join player on player.id = player_id order by rank""",
            order,
            rows,
            condition,
            limit);
    return sql.query(
        query,
        row -> {
          Player player = Columns.player(row);
          return new Positioned<>(
              new Cursor(row.getDouble("place"), player.id()),
              mapper.of(row.getLong("rank"), player, row));
        },
        parameters.toArray());
  }
}
