package dev.wardroom.backup;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.platform.Settings;
import dev.wardroom.platform.database.Database;
import dev.wardroom.platform.error.FileErrors;
import dev.wardroom.platform.jobs.Housekeeping;
import dev.wardroom.status.BackupStatus;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.io.File;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Makes a backup whenever the newest in {@code WARDROOM_BACKUP_DIR} is too old. The folder is the
 * only record, so a machine that is switched off at night catches up when it starts.
 */
@Singleton
final class ScheduledBackups implements BackupStatus {
  private static final Logger LOG = Logger.getLogger(ScheduledBackups.class);
  private static final Duration RETRY = Duration.ofMinutes(15);

  private final Optional<BackupFolder> folder;
  private final Settings settings;
  private final Database database;
  private volatile @Nullable String failure;
  private volatile long failedAt;

  ScheduledBackups(Settings settings, Database database) {
    this.folder =
        settings.backupDir().map(path -> new BackupFolder(path.toAbsolutePath().normalize()));
    this.settings = settings;
    this.database = database;
  }

  @Override
  public Report report() {
    try {
      Optional<File> newest = folder.isPresent() ? folder.get().newest() : Optional.empty();
      return new Report(
          folder.isPresent(),
          newest.map(File::lastModified).orElse(null),
          newest.map(File::length).orElse(null),
          failure);
    } catch (IOException e) {
      return new Report(true, null, null, FileErrors.describe(e));
    }
  }

  @Scheduled(identity = "backup", every = "1m", concurrentExecution = SKIP)
  @Housekeeping
  void backUpIfDue() {
    if (folder.isEmpty() || (failure != null && System.nanoTime() - failedAt < RETRY.toNanos())) {
      return;
    }
    try {
      if (folder.get().isDue(settings.backupEvery(), Instant.now())) {
        backUp(folder.get());
      }
      failure = null;
    } catch (IOException e) {
      fail(
          "%s cannot be written (%s). Check WARDROOM_BACKUP_DIR."
              .formatted(folder.get().path(), FileErrors.describe(e)));
    } catch (SQLException | BackupException e) {
      fail(String.valueOf(e.getMessage()));
    }
  }

  private void backUp(BackupFolder into) throws IOException, SQLException {
    try (Connection connection = database.connect()) {
      connection.setNetworkTimeout(Runnable::run, 0);
      LOG.infof(
          "Saved a backup in %s", into.save(connection, Instant.now(), settings.backupKeep()));
    }
  }

  private void fail(String cause) {
    failedAt = System.nanoTime();
    failure = cause;
    LOG.warnf("No scheduled backup was made: %s", cause);
  }
}
