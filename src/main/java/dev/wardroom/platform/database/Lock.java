package dev.wardroom.platform.database;

import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.LockModeType;
import java.util.List;
import org.hibernate.Timeouts;

/** Row locks for chores, which every node runs and none should wait in. */
public final class Lock {
  public static final int BATCH = 500;

  private Lock() {}

  /** Locks and returns up to a batch of the query's rows, passing over any that are locked. */
  public static <T> List<T> skippingTaken(PanacheQuery<T> query) {
    return query
        .withLock(LockModeType.PESSIMISTIC_WRITE)
        .withHint("jakarta.persistence.lock.timeout", Timeouts.SKIP_LOCKED_MILLI)
        .range(0, BATCH - 1)
        .list();
  }
}
