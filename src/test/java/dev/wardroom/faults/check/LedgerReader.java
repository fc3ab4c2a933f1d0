package dev.wardroom.faults.check;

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
import java.util.List;
import java.util.Optional;

/** Reads a {@link Ledger} straight from the tables, in one snapshot. */
public final class LedgerReader {
  private interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final List<String> unreadable = new ArrayList<>();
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
        rows("select player_id || ' in ' || game_id from held_seat", row -> row.getString(1)));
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
      unreadable.add(damaged.getMessage());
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
