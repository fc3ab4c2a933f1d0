package dev.wardroom.platform.database;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The database's time, which all nodes share whatever their own clocks say. Reading it costs no
 * query. Thread-safe.
 *
 * <p>The time is this node's uptime, plus an offset, plus the jumps recorded in {@code
 * clock_shift}. It therefore follows a jump only after the stored deadlines have been shifted.
 */
@Singleton
public final class DatabaseClock {
  /** The two columns that a query must select for {@link #follow}. */
  public static final String SHIFT_COLUMNS =
      "(select jumps from clock_shift), (select total_ms from clock_shift)";

  /**
   * A smaller difference counts as drift, and moves no deadline. The limit is longer than two
   * heartbeats, so a node that was itself paused for longer can tell from the other nodes'
   * heartbeats.
   */
  private static final long MAX_DRIFT_MS = 2500;

  private record Shift(int jumps, long totalMs) {}

  /**
   * One reading of the database's clock.
   *
   * @param jumps how many jumps have been recorded
   * @param unexplainedMs how far it is from where this node expected it, or 0 if that is only drift
   */
  public record Reading(long millis, int jumps, long unexplainedMs) {}

  private final AtomicReference<Shift> shift = new AtomicReference<>(new Shift(0, 0));
  private volatile long offset = System.currentTimeMillis() - uptime();
  private boolean initialized;

  /** Epoch milliseconds. */
  public long millis() {
    return uptime() + offset + requireNonNull(shift.get()).totalMs();
  }

  public Instant now() {
    return Instant.ofEpochMilli(millis());
  }

  /**
   * Adjusts for drift and recorded jumps. If the reading has an unexplained difference, the caller
   * must call {@link #recordJump} or {@link #correct}.
   */
  public Reading synchronize(Sql sql) {
    long sentAt = uptime();
    return sql.query(
            "select clock_timestamp(), " + SHIFT_COLUMNS,
            row -> compare(sentAt, Sql.millis(row, 1), shiftIn(row, 2)))
        .get(0);
  }

  /**
   * Applies the jumps in a row's {@link #SHIFT_COLUMNS}, which start at {@code column}. Selecting
   * them together with a deadline ensures that a shifted deadline is never compared with an
   * unshifted clock.
   */
  public void follow(ResultSet row, int column) throws SQLException {
    shift.accumulateAndGet(
        shiftIn(row, column), (known, read) -> read.jumps() > known.jumps() ? read : known);
  }

  /**
   * Records a jump, which takes effect at the next reading. Returns false if another node was
   * first.
   */
  public boolean recordJump(Sql sql, Reading reading) {
    return 1
        == sql.update(
            "update clock_shift set jumps = jumps + 1, total_ms = total_ms + ? where jumps = ?",
            reading.unexplainedMs(),
            reading.jumps());
  }

  /**
   * Corrects this node's offset after its own uptime stood still, as in a paused virtual machine.
   */
  public synchronized void correct(Reading reading) {
    offset = offset + reading.unexplainedMs();
  }

  /**
   * The database read its clock at some point during the query. The offset changes by the least
   * amount that is consistent with that.
   */
  private synchronized Reading compare(long sentAt, long databaseMillis, Shift recorded) {
    // A lower jump count is accepted too, because a failover can lose the record of a jump.
    shift.set(recorded);
    long withoutJumps = databaseMillis - recorded.totalMs();
    long difference =
        Math.max(withoutJumps - uptime(), Math.min(withoutJumps - sentAt, offset)) - offset;
    if (initialized && Math.abs(difference) > MAX_DRIFT_MS) {
      return new Reading(databaseMillis, recorded.jumps(), difference);
    }
    initialized = true;
    offset = offset + difference;
    return new Reading(databaseMillis, recorded.jumps(), 0);
  }

  private static Shift shiftIn(ResultSet row, int column) throws SQLException {
    return new Shift(row.getInt(column), row.getLong(column + 1));
  }

  private static long uptime() {
    return System.nanoTime() / 1_000_000;
  }
}
