package dev.wardroom.platform.database.embedded;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.platform.Meters;
import dev.wardroom.platform.database.Database;
import dev.wardroom.platform.jobs.Housekeeping;
import io.quarkus.runtime.Startup;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import org.jboss.logging.Logger;

/** Watches the free space beside the embedded database, and warns before it runs out. */
@Singleton
@Startup
public final class EmbeddedDisk {
  private static final Logger LOG = Logger.getLogger(EmbeddedDisk.class);

  /** The size that PostgreSQL's write-ahead log may reach between two checkpoints. */
  private static final long WARN_BELOW = 1L << 30;

  /** The size of one write-ahead log segment. PostgreSQL stops if it cannot create the next one. */
  private static final long FULL_BELOW = 16L << 20;

  private final Database database;
  private volatile long free = Long.MAX_VALUE;
  private long warnedAt = Long.MAX_VALUE;

  EmbeddedDisk(Database database) {
    this.database = database;
    database
        .embeddedFolder()
        .ifPresent(
            folder ->
                Meters.gauge(
                    "disk.free.bytes",
                    "Free space on the embedded database's disk",
                    () -> folder.toFile().getUsableSpace()));
  }

  /** False for an external database, whose disk cannot be seen from here. */
  public boolean isFull() {
    return free < FULL_BELOW;
  }

  @Scheduled(identity = "disk", every = "2s", concurrentExecution = SKIP)
  @Housekeeping
  void check() {
    database.embeddedFolder().ifPresent(this::measure);
  }

  /** Warns once below the threshold, and again each time that the space has halved. */
  private void measure(Path folder) {
    long now = folder.toFile().getUsableSpace();
    free = now;
    if (now >= 2 * WARN_BELOW) {
      warnedAt = Long.MAX_VALUE;
    } else if (now < Math.min(WARN_BELOW, warnedAt / 2)) {
      warnedAt = now;
      LOG.warnf(
          "Only %d MB are free on the disk of %s. Games pause when it is full, so free some space.",
          now >> 20, folder);
    }
  }
}
