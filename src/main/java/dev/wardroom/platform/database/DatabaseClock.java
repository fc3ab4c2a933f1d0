package dev.wardroom.platform.database;

import dev.wardroom.platform.Chores;
import dev.wardroom.platform.Phase;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;

/**
 * The database's time, which all nodes share whatever their own clocks say. Reading it costs no
 * query. Thread-safe.
 */
@Singleton
public final class DatabaseClock {
  /** A slower answer says too little about when the database read its clock. */
  private static final long GOOD_ROUND_TRIP_MS = 50;

  private final Sql sql;
  private volatile long offset = System.currentTimeMillis() - uptime();

  DatabaseClock(Sql sql, Chores chores) {
    this.sql = sql;
    chores.every(Duration.ofSeconds(10), "clock", () -> synchronize(GOOD_ROUND_TRIP_MS));
  }

  /** Epoch milliseconds. */
  public long millis() {
    return uptime() + offset;
  }

  public Instant now() {
    return Instant.ofEpochMilli(millis());
  }

  void start(@Observes @Priority(Phase.OPEN_DATABASE + 1) StartupEvent event) {
    synchronize(Long.MAX_VALUE);
    synchronize(GOOD_ROUND_TRIP_MS); // The first answer also waited for a connection.
  }

  private void synchronize(long slowest) {
    long asked = uptime();
    long theirs = sql.query("select clock_timestamp()", row -> Sql.millis(row, 1)).get(0);
    long answered = uptime();
    if (answered - asked <= slowest) {
      offset = theirs - answered;
    }
  }

  private static long uptime() {
    return System.nanoTime() / 1_000_000;
  }
}
