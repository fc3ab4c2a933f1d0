package dev.wardroom.history;

import dev.wardroom.testing.TestDatabase;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.flywaydb.core.Flyway;

/** A database that no node folds or writes to, whose owner is no superuser. */
final class RankDatabase implements AutoCloseable {
  private static final String NAME = "ranks";

  /** Every standing on each of its boards, banned or not, read without the code under test. */
  private static final String PLACES =
      """
      (select board, score, player_id, ban_reason is null as listed
       from (select row(ruleset, bot, null, null)::board as board, score, player_id from standing
             union all select row(ruleset, bot, month, null)::board, score, player_id from standing
             union all select row(ruleset, bot, null, '#established')::board, score, player_id from standing
                       where deviation <= 110
             union all select row(ruleset, bot, week, '#week')::board, week_wins * 1e9 - week_games + week_wins,
                              player_id from standing where week_games > 0
             union all select row(ruleset, false, null, level)::board, score, player_id from cpu_standing) every
         join player on id = player_id)""";

  static final String WRONG_RANKS =
      """
        select concat_ws(' ', board, score, player_id, 'is', found, 'and not', counted) from (
          select *, rank_of(board, score, player_id) as found,
                 1 + count(*) filter (where listed) over (
                   partition by board order by score desc, player_id desc
                   rows between unbounded preceding and 1 preceding) as counted
          from PLACES places) compared
        where found <> counted"""
          .replace("PLACES", PLACES);

  private final TestDatabase cluster;
  private final Connection connection;

  RankDatabase(TestDatabase cluster) throws SQLException {
    this.cluster = cluster;
    cluster.run("create role " + NAME + " login password '" + NAME + "'");
    cluster.run("create database " + NAME + " owner " + NAME);
    Flyway.configure().dataSource(url(), NAME, NAME).load().migrate();
    this.connection = connect();
  }

  Connection connect() throws SQLException {
    Connection opened = DriverManager.getConnection(url(), NAME, NAME);
    TestDatabase.run(opened, "set synchronous_commit = off");
    return opened;
  }

  List<String> run(String sql, Object... parameters) throws SQLException {
    return TestDatabase.run(connection, sql, parameters);
  }

  /** The places whose rank differs from a plain count, all in one snapshot. */
  List<String> wrongRanks() throws SQLException {
    return run(WRONG_RANKS);
  }

  @Override
  public void close() throws SQLException {
    connection.close();
    cluster.run("drop database " + NAME + " (force)");
    cluster.run("drop role " + NAME);
  }

  private String url() {
    return "jdbc:postgresql://127.0.0.1:" + cluster.port() + "/" + NAME;
  }
}
