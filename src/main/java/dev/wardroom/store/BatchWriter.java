package dev.wardroom.store;

import dev.wardroom.platform.Chores;
import dev.wardroom.platform.Failures;
import dev.wardroom.platform.Phase;
import dev.wardroom.platform.database.Database;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Commits whatever moves are waiting as one statement, on one thread with a connection of its own.
 * It never waits to fill a batch: moves gather by themselves while the last batch commits.
 * Thread-safe. Callers keep one write in flight per game.
 */
@Singleton
final class BatchWriter {
  private static final int MAX_WAITING = 20_000;
  private static final int MAX_BATCH = 500;

  // UPDATE … FROM has no lock order, so two nodes' batches could deadlock. This one waits for no
  // lock.
  private static final String STATEMENT =
      """
      with locked as (
        select id from game where id = any(?) for no key update skip locked),
      written as (
        update game
        set log = log || move.tail, revision = game.revision + 1,
            deadline = timestamptz 'epoch' + move.deadline * interval '1 ms'
        from unnest(?::text[], ?::integer[], ?::bytea[], ?::bigint[]) as move (id, revision, tail, deadline)
        where game.id = move.id and game.revision = move.revision and game.id in (select id from locked)
        returning game.id)
      select locked.id, written.id is not null from locked left join written using (id)""";

  /** What became of a move. */
  enum Result {
    COMMITTED,
    /** Another write came first. */
    OVERTAKEN,
    /** Not written: its row was locked, or there was no connection. */
    SKIPPED,
    /** The batch failed, perhaps after it had committed. */
    IN_DOUBT
  }

  private record Move(Change change, CompletableFuture<Result> result) {}

  private final BlockingQueue<Move> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
  private final Database database;
  private final Chores.Chore writing;
  private @Nullable Connection connection;

  BatchWriter(Database database, Chores chores) {
    this.database = database;
    this.writing = chores.every(Duration.ofSeconds(1), "writer", this::writeWaiting);
  }

  /** The future completes on the writer's thread, so what follows it must not block. */
  CompletableFuture<Result> write(Change change) {
    Move move = new Move(change, new CompletableFuture<>());
    if (!waiting.offer(move)) {
      return CompletableFuture.failedFuture(Failures.busy());
    }
    writing.wake();
    return move.result();
  }

  private synchronized void writeWaiting() {
    List<Move> batch = new ArrayList<>();
    while (waiting.drainTo(batch, MAX_BATCH) > 0) {
      Function<String, Result> results = attempt(batch.stream().map(Move::change).toList());
      batch.forEach(move -> move.result().complete(results.apply(move.change().gameId())));
      batch.clear();
    }
  }

  private Function<String, Result> attempt(List<Change> changes) {
    try {
      if (connection == null) {
        connection = database.connect();
      }
      Map<String, Result> results = execute(connection, changes);
      return game -> results.getOrDefault(game, Result.SKIPPED);
    } catch (SQLException | RuntimeException e) {
      Result result = connection == null ? Result.SKIPPED : Result.IN_DOUBT;
      Failures.explain(e);
      disconnect();
      return game -> result;
    }
  }

  private static Map<String, Result> execute(Connection connection, List<Change> changes)
      throws SQLException {
    String[] ids = changes.stream().map(Change::gameId).toArray(String[]::new);
    try (PreparedStatement statement = connection.prepareStatement(STATEMENT)) {
      statement.setObject(1, ids);
      statement.setObject(2, ids);
      statement.setObject(
          3, changes.stream().mapToInt(change -> change.before().revision()).toArray());
      statement.setObject(4, changes.stream().map(Change::logTail).toArray(byte[][]::new));
      statement.setObject(
          5, changes.stream().mapToLong(change -> change.after().deadline()).toArray());
      // The driver returns only after the implicit transaction has committed.
      try (ResultSet rows = statement.executeQuery()) {
        Map<String, Result> results = new HashMap<>();
        while (rows.next()) {
          results.put(rows.getString(1), rows.getBoolean(2) ? Result.COMMITTED : Result.OVERTAKEN);
        }
        return results;
      }
    }
  }

  synchronized void stop(@Observes @Priority(Phase.WRITERS - 1) ShutdownEvent event) {
    writeWaiting();
    disconnect();
  }

  private void disconnect() {
    Connection broken = connection;
    connection = null;
    try {
      if (broken != null) {
        broken.close();
      }
    } catch (SQLException e) {
      Failures.explain(e);
    }
  }
}
