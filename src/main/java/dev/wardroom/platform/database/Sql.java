package dev.wardroom.platform.database;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Plain statements, for the game row and for what only PostgreSQL's own SQL can say. They join the
 * thread's transaction if it has one, but do not see entities that Hibernate has yet to flush.
 */
@Singleton
public final class Sql {
  /**
   * Columns that make a transaction find rows by index, with plans that are kept. Otherwise a
   * statement that takes an array is planned afresh each time, and a plan that was made for a
   * nearly empty table reads all of a full one.
   */
  public static final String BY_INDEX =
      "set_config('enable_seqscan', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true),"
          + " set_config('jit', 'off', true), set_config('enable_memoize', 'off', true)";

  private final Connections connections;

  /** Reads the current row. */
  public interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** What is done with a borrowed connection. */
  interface Work<T> {
    T with(Connection connection) throws SQLException;
  }

  private interface Connections {
    <T> T lend(Work<T> work) throws SQLException;
  }

  @Inject
  Sql(DataSource pool) {
    this.connections =
        new Connections() {
          @Override
          public <T> T lend(Work<T> work) throws SQLException {
            try (Connection connection = pool.getConnection()) {
              return work.with(connection);
            }
          }
        };
  }

  /** Runs everything on this one connection, and leaves it open. */
  Sql(Connection connection) {
    this.connections =
        new Connections() {
          @Override
          public <T> T lend(Work<T> work) throws SQLException {
            return work.with(connection);
          }
        };
  }

  /** An {@link Instant} is passed as a timestamp, and a collection as an array of text. */
  public <T> List<T> query(String sql, Row<T> reader, @Nullable Object... parameters) {
    return run(
        connection -> {
          try (PreparedStatement statement = prepare(connection, sql, parameters);
              ResultSet rows = statement.executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
              found.add(reader.read(rows));
            }
            return found;
          }
        });
  }

  /** The first column of each row. */
  public List<String> strings(String sql, @Nullable Object... parameters) {
    return query(sql, row -> row.getString(1), parameters);
  }

  /** The second column, a number, by the first. */
  public Map<String, Integer> numbers(String sql, @Nullable Object... parameters) {
    return query(sql, row -> Map.entry(row.getString(1), row.getInt(2)), parameters).stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** Returns how many rows changed. */
  public int update(String sql, @Nullable Object... parameters) {
    return run(
        connection -> {
          try (PreparedStatement statement = prepare(connection, sql, parameters)) {
            return statement.executeUpdate();
          }
        });
  }

  /**
   * Runs the statement for each item, all in one round trip, and returns how many rows each
   * changed.
   */
  public <T> int[] batch(String sql, List<T> items, Function<T, @Nullable Object[]> parameters) {
    return run(
        connection -> {
          try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (T item : items) {
              bind(statement, parameters.apply(item));
              statement.addBatch();
            }
            return statement.executeBatch();
          }
        });
  }

  private <T> T run(Work<T> work) {
    try {
      return connections.lend(work);

    } catch (SQLException e) {
      // A batch's own message may quote its values, and a game's log holds live fleets.
      throw new IllegalStateException(Objects.requireNonNullElse(e.getNextException(), e));
    }
  }

  /** One item's parameters, for {@link #batch}. */
  public static @Nullable Object[] row(@Nullable Object... parameters) {
    return parameters;
  }

  public static long millis(ResultSet row, int column) throws SQLException {
    return row.getObject(column, OffsetDateTime.class).toInstant().toEpochMilli();
  }

  private static PreparedStatement prepare(
      Connection connection, String sql, @Nullable Object[] parameters) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql);
    bind(statement, parameters);
    return statement;
  }

  private static void bind(PreparedStatement statement, @Nullable Object[] parameters)
      throws SQLException {
    for (int index = 0; index < parameters.length; index++) {
      Object value = parameters[index];
      if (value instanceof Instant instant) {
        value = instant.atOffset(ZoneOffset.UTC);
      } else if (value instanceof Collection<?> texts) {
        value = texts.toArray(String[]::new);
      }
      statement.setObject(index + 1, value);
    }
  }
}
