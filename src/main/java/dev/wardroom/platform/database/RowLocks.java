package dev.wardroom.platform.database;

import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.LockModeType;
import java.util.List;
import org.hibernate.Timeouts;

/** Helpers for taking row locks without blocking other nodes for long. */
public final class RowLocks {
  public static final int BATCH = 500;

  /**
   * A column to select in a statement that takes locks. PostgreSQL then ends the transaction if its
   * node freezes or loses the network, instead of holding the locks for hours.
   */
  public static final String LEASE =
      "set_config('idle_in_transaction_session_timeout', '5s', true)";

  private RowLocks() {}

  /**
   * Locks up to {@link #BATCH} of the query's rows with SKIP LOCKED, for jobs that run on every
   * node.
   */
  public static <T> List<T> skipLocked(PanacheQuery<T> query) {
    return query
        .withLock(LockModeType.PESSIMISTIC_WRITE)
        .withHint("jakarta.persistence.lock.timeout", Timeouts.SKIP_LOCKED_MILLI)
        .range(0, BATCH - 1)
        .list();
  }
}
