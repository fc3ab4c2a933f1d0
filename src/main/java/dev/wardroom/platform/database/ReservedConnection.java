package dev.wardroom.platform.database;

import dev.wardroom.platform.error.Failures;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A connection outside the pool, for work that must continue when the pool is exhausted. It
 * reconnects after any failure. Not thread-safe.
 */
public final class ReservedConnection {
  /** Longer than {@link RowLocks#LEASE}, which is how long a frozen node can keep it waiting. */
  private static final Duration NETWORK_TIMEOUT = Duration.ofSeconds(10);

  private final Database database;
  private @Nullable Connection connection;
  private int generation;
  private int opened;

  ReservedConnection(Database database) {
    this.database = database;
  }

  /** Runs the work in a transaction, and commits it. */
  public <T> T commit(Function<Sql, T> work) {
    return transact(
        open -> {
          T result = work.apply(new Sql(open));
          open.commit();
          return result;
        });
  }

  /** Runs a statement and rolls it back, to test whether it succeeds. */
  void runAndRollBack(String statement) {
    transact(
        open -> {
          int rows = new Sql(open).update(statement);
          open.rollback();
          return rows;
        });
  }

  /** How often it has connected. Each time, it may have reached a different server. */
  public int timesOpened() {
    return opened;
  }

  public void close() {
    Connection closing = connection;
    connection = null;
    try {
      if (closing != null) {
        closing.close();
      }
    } catch (SQLException e) {
      Failures.explain(e);
    }
  }

  private <T> T transact(Sql.Work<T> work) {
    try {
      return work.with(open());
    } catch (SQLException e) {
      close();
      throw new IllegalStateException(e);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private Connection open() throws SQLException {
    if (generation != database.generation()) {
      generation = database.generation();
      close();
    }
    if (connection == null) {
      connection = database.connect();
      connection.setAutoCommit(false);
      connection.setNetworkTimeout(Runnable::run, (int) NETWORK_TIMEOUT.toMillis());
      opened++;
    }
    return connection;
  }
}
