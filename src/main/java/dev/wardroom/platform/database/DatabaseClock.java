package dev.wardroom.platform.database;

import jakarta.inject.Singleton;
import java.time.Instant;

/**
 * The database's time, which all nodes share whatever their own clocks say. Reading it costs no
 * query. Thread-safe.
 */
@Singleton
public final class DatabaseClock {
  private final Sql sql;
  private volatile long offset = System.currentTimeMillis() - uptime();

  DatabaseClock(Sql sql) {
    this.sql = sql;
  }

  /** Epoch milliseconds. */
  public long millis() {
    return uptime() + offset;
  }

  public Instant now() {
    return Instant.ofEpochMilli(millis());
  }

  /** The database read its clock between question and answer. Ours moves just enough to agree. */
  public synchronized void synchronize() {
    long asked = uptime();
    long theirs = sql.query("select clock_timestamp()", row -> Sql.millis(row, 1)).get(0);
    offset = Math.max(theirs - uptime(), Math.min(theirs - asked, offset));
  }

  private static long uptime() {
    return System.nanoTime() / 1_000_000;
  }
}
