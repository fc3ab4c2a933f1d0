package dev.wardroom.faults;

import dev.wardroom.faults.crowd.TableHost;
import dev.wardroom.platform.concurrent.Threads;
import dev.wardroom.testing.TestDatabase;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Times how long a killed node's presence and open tables outlive it. Thread-safe. */
final class Leftovers implements AutoCloseable {
  private static final long LOOK_EVERY_MS = 250;
  private static final String REMAINS =
      """
      select 'presence' from presence where player_id = ?
      union select 'table' from game where id = ? and ended_at is null""";

  /** One kill. The times are null until the thing is gone. */
  static final class Timing {
    private final TableHost host;
    private final long killedAt;
    volatile Long presenceMs;
    volatile Long tableMs;

    /** The whole server went down meanwhile, which rightly starts the count again. */
    volatile boolean interrupted;

    private Timing(TableHost host, long killedAt) {
      this.host = host;
      this.killedAt = killedAt;
    }

    boolean isDone() {
      return presenceMs != null && tableMs != null;
    }
  }

  private final List<Timing> timings = new CopyOnWriteArrayList<>();
  private final ScheduledExecutorService looker =
      Executors.newSingleThreadScheduledExecutor(Threads.named("leftovers"));
  private final ScheduledFuture<?> looking;
  private final Supplier<TestDatabase> database;

  Leftovers(Supplier<TestDatabase> database) {
    this.database = database;
    this.looking =
        looker.scheduleWithFixedDelay(
            () -> pending().forEach(this::look), 0, LOOK_EVERY_MS, TimeUnit.MILLISECONDS);
  }

  void time(TableHost host, long killedAt) {
    timings.add(new Timing(host, killedAt));
  }

  void interrupt() {
    pending().forEach(timing -> timing.interrupted = true);
  }

  List<Timing> pending() {
    return timings.stream().filter(timing -> !timing.isDone()).toList();
  }

  List<Timing> done() {
    return timings.stream().filter(Timing::isDone).toList();
  }

  private void look(Timing timing) {
    List<String> remains;
    try {
      remains = database.get().run(REMAINS, timing.host.playerId(), timing.host.table());
    } catch (IllegalStateException databaseIsDown) {
      return;
    }
    long elapsed = System.currentTimeMillis() - timing.killedAt;
    if (timing.presenceMs == null && !remains.contains("presence")) {
      timing.presenceMs = elapsed;
    }
    if (timing.tableMs == null && !remains.contains("table")) {
      timing.tableMs = elapsed;
    }
  }

  @Override
  public void close() {
    looking.cancel(true);
    looker.shutdownNow();
  }
}
