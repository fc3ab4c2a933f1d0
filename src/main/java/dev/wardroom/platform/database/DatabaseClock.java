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
 * <p>It is the sum of this node's uptime, an offset, and the jumps that are recorded in {@code
 * clock_shift}. So it follows a jump only once the deadlines have been moved along with it.
 */
@Singleton
public final class DatabaseClock {
  /** Two columns for {@link #follow}. */
  public static final String SHIFT_COLUMNS =
      "(select jumps from clock_shift), (select total_ms from clock_shift)";

  /**
   * A smaller difference is followed without moving any deadline. It is over two heartbeats, so
   * that a node that was itself paused for longer finds that the others have beaten meanwhile.
   */
  private static final long MAX_DRIFT_MS = 2500;

  private record Shift(int jumps, long totalMs) {}

  /**
   * One look at the database's clock.
   *
   * @param jumps how many jumps have been recorded
   * @param unexplainedMs how far it is from where this node expected it, or 0 if that is only drift
   */
  public record Reading(long millis, int jumps, long unexplainedMs) {}

  private final AtomicReference<Shift> shift = new AtomicReference<>(new Shift(0, 0));
  private volatile long offset = System.currentTimeMillis() - uptime();
  private boolean set;

  /** Epoch milliseconds. */
  public long millis() {
    return uptime() + offset + requireNonNull(shift.get()).totalMs();
  }

  public Instant now() {
    return Instant.ofEpochMilli(millis());
  }

  /**
   * Follows drift and recorded jumps. For a difference that is left unexplained, the caller either
   * calls {@link #recordJump}, or {@link #correct}.
   */
  public Reading synchronize(Sql sql) {
    long asked = uptime();
    return sql.query(
            "select clock_timestamp(), " + SHIFT_COLUMNS,
            row -> compare(asked, Sql.millis(row, 1), shiftIn(row, 2)))
        .get(0);
  }

  /**
   * Takes in the {@link #SHIFT_COLUMNS} of a row, which start at {@code column}. Whoever reads a
   * deadline with them never compares it with the time from before a jump.
   */
  public void follow(ResultSet row, int column) throws SQLException {
    shift.accumulateAndGet(
        shiftIn(row, column), (known, read) -> read.jumps() > known.jumps() ? read : known);
  }

  /** Returns false if another node has just recorded it. The next reading follows it. */
  public boolean recordJump(Sql sql, Reading reading) {
    return 1
        == sql.update(
            "update clock_shift set jumps = jumps + 1, total_ms = total_ms + ? where jumps = ?",
            reading.unexplainedMs(),
            reading.jumps());
  }

  /** For when it was this node's uptime that stood still, as in a paused virtual machine. */
  public synchronized void correct(Reading reading) {
    offset = offset + reading.unexplainedMs();
  }

  /** The database read its clock between question and answer. Ours moves just enough to agree. */
  private synchronized Reading compare(long asked, long theirs, Shift recorded) {
    // Even an earlier count holds, as a failover can lose the record of a jump.
    shift.set(recorded);
    long steady = theirs - recorded.totalMs();
    long difference = Math.max(steady - uptime(), Math.min(steady - asked, offset)) - offset;
    if (set && Math.abs(difference) > MAX_DRIFT_MS) {
      return new Reading(theirs, recorded.jumps(), difference);
    }
    set = true;
    offset = offset + difference;
    return new Reading(theirs, recorded.jumps(), 0);
  }

  private static Shift shiftIn(ResultSet row, int column) throws SQLException {
    return new Shift(row.getInt(column), row.getLong(column + 1));
  }

  private static long uptime() {
    return System.nanoTime() / 1_000_000;
  }
}
