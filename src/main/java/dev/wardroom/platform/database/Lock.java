package dev.wardroom.platform.database;

import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.LockModeType;
import java.util.List;
import org.hibernate.Timeouts;

/** Row locks that hold nobody up for long. */
public final class Lock {
  public static final int BATCH = 500;

  /**
   * A column for a statement that takes locks. PostgreSQL then ends the transaction if its node
   * freezes or drops off the network, where it would otherwise keep the locks for hours.
   */
  public static final String LEASE =
      "set_config('idle_in_transaction_session_timeout', '5s', true)";

  private Lock() {}

  /**
   * For scheduler, which every node runs: locks up to a batch of the query's rows, passing over any
   * that are locked.
   */
  public static <T> List<T> skippingTaken(PanacheQuery<T> query) {
    return query
        .withLock(LockModeType.PESSIMISTIC_WRITE)
        .withHint("jakarta.persistence.lock.timeout", Timeouts.SKIP_LOCKED_MILLI)
        .range(0, BATCH - 1)
        .list();
  }
}
