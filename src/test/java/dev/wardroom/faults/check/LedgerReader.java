package dev.wardroom.faults.check;

import dev.wardroom.rules.Game;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Setup;
import dev.wardroom.rules.Terms;
import dev.wardroom.store.GameLog;
import dev.wardroom.testing.TestDatabase;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads a {@link Ledger} straight from the tables, in one snapshot. */
public final class LedgerReader {
  private interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Map<String, String> unreadable = new TreeMap<>();
  private final Connection connection;

  private LedgerReader(Connection connection) {
    this.connection = connection;
  }

  public static Ledger read(TestDatabase database) throws SQLException {
    try (Connection connection = database.connect()) {
      connection.setAutoCommit(false);
      connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
      return new LedgerReader(connection).ledger();
    }
  }

  /** Compares the two while no node reaches either. Let the nodes through straight afterwards. */
  public static SetBack compare(TestDatabase oldPrimary, TestDatabase promoted)
      throws SQLException {
    try (Connection toOld = oldPrimary.connect();
        Connection toNew = promoted.connect()) {
      LedgerReader before = new LedgerReader(toOld);
      LedgerReader after = new LedgerReader(toNew);
      Set<List<String>> longer = before.logLengths();
      longer.removeAll(after.logLengths());
      List<String> ids = longer.stream().map(idAndLength -> idAndLength.get(0)).toList();
      Map<String, Game> kept = after.games(ids);
      Map<String, SetBack.Loss> losses = new HashMap<>();
      before
          .games(ids)
          .forEach(
              (id, game) ->
                  losses.put(
                      id,
                      new SetBack.Loss(game, kept.containsKey(id) ? kept.get(id).version() : 0)));
      Set<Entry> entries = new HashSet<>(before.entries());
      after.entries().forEach(entries::remove);
      return new SetBack(System.currentTimeMillis(), losses, entries);
    }
  }

  private Ledger ledger() throws SQLException {
    return new Ledger(
        rows("select * from game order by created_at", this::game).stream()
            .flatMap(Optional::stream)
            .toList(),
        unreadable,
        rows(
            "select game_id, player_id, won, rating_before, rating_after from match_seat",
            row ->
                new Ledger.MatchSeat(
                    row.getString(1),
                    row.getString(2),
                    row.getObject(3, Boolean.class),
                    row.getObject(4, Double.class),
                    row.getObject(5, Double.class))),
        rows(
            "select player_id, ruleset, rating, games, wins from standing",
            row ->
                new Ledger.Standing(
                    row.getString(1),
                    Ruleset.valueOf(row.getString(2)),
                    row.getDouble(3),
                    row.getInt(4),
                    row.getInt(5))),
        rows(
            "select player_id, against_cpu, games, wins from tally",
            row ->
                new Ledger.Tally(
                    row.getString(1), row.getBoolean(2), row.getInt(3), row.getInt(4))),
        rows("select player_id || ' in ' || game_id from held_seat", row -> row.getString(1)),
        entries());
  }

  private List<Entry> entries() throws SQLException {
    return rows(
        """
        select 'MESSAGE', sender_id || ' ' || text from chat_message
        union all select 'ACCOUNT', name from player
        union all select 'SESSION', player_id || ' ' || token_hash from session""",
        row -> new Entry(Entry.Kind.valueOf(row.getString(1)), row.getString(2)));
  }

  /** The length of each game's log, with its id. */
  private Set<List<String>> logLengths() throws SQLException {
    return new HashSet<>(
        rows(
            "select id, length(log) from game",
            row -> List.of(row.getString(1), row.getString(2))));
  }

  private Map<String, Game> games(List<String> ids) throws SQLException {
    return rows("select * from game where id = any('{" + String.join(",", ids) + "}')", this::game)
        .stream()
        .flatMap(Optional::stream)
        .collect(Collectors.toMap(row -> row.game().id(), Ledger.GameRow::game));
  }

  private Optional<Ledger.GameRow> game(ResultSet row) throws SQLException {
    Setup setup =
        new Setup(
            row.getString("id"),
            new Terms(
                Ruleset.valueOf(row.getString("ruleset")),
                row.getBoolean("rated"),
                row.getObject("turn_seconds", Integer.class)),
            row.getBoolean("unlisted"),
            Seat.of(row.getInt("first_mover")),
            row.getTimestamp("created_at").toInstant().toEpochMilli());
    try {
      return Optional.of(
          new Ledger.GameRow(
              GameLog.decode(setup, row.getBytes("log")), row.getObject("ended_at") != null));
    } catch (IllegalArgumentException damaged) {
      unreadable.put(setup.id(), damaged.getMessage());
      return Optional.empty();
    }
  }

  private <T> List<T> rows(String sql, Row<T> reader) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(sql)) {
      List<T> read = new ArrayList<>();
      while (rows.next()) {
        read.add(reader.read(rows));
      }
      return read;
    }
  }
}
