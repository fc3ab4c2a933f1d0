package dev.wardroom.platform.database;

import dev.wardroom.platform.database.embedded.DataFolder;
import dev.wardroom.platform.database.embedded.EmbeddedAwareDriver;
import dev.wardroom.platform.database.embedded.EmbeddedPostgres;
import dev.wardroom.platform.database.embedded.VersionFile;
import dev.wardroom.platform.error.StartupFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Gives a command-line tool access to the database. It shares an embedded database with the running
 * server, or else starts it and stops it on close.
 */
public final class CliDatabaseAccess implements AutoCloseable {
  /**
   * How long to wait for a server that has locked the data folder but is still starting or
   * stopping.
   */
  private static final Duration FOLDER_WAIT = Duration.ofSeconds(30);

  private final DatabaseAddress address;
  private final DatabaseAddress direct;
  private @Nullable EmbeddedPostgres started;

  private CliDatabaseAccess(DatabaseAddress address, DatabaseAddress direct) {
    this.address = address;
    this.direct = direct;
  }

  /**
   * Opens an existing database. It creates none, so that a command run in the wrong folder fails.
   */
  public static CliDatabaseAccess toExisting(DatabaseAddress address) {
    if (!address.isEmbedded()) {
      return new CliDatabaseAccess(address, address);
    }
    Path root = address.dataDir();
    if (Files.notExists(root.resolve(DataFolder.CLUSTER))) {
      throw StartupFailure.because(
          "there is no database %s. Set WARDROOM_DATA_DIR or QUARKUS_DATASOURCE_JDBC_URL as for the server."
              .formatted(address));
    }
    for (long end = System.nanoTime() + FOLDER_WAIT.toNanos(); System.nanoTime() - end < 0; ) {
      Optional<CliDatabaseAccess> opened =
          DataFolder.tryLock(root)
              .map(folder -> starting(address, folder))
              .or(() -> sharing(address));
      if (opened.isPresent()) {
        return opened.get();
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
    }
    throw StartupFailure.because(
        "another Wardroom is using %s, but its database is not running. See postgres.log there."
            .formatted(root));
  }

  /**
   * Opens the database for a restore, which needs the data folder to itself and creates it if
   * necessary.
   */
  public static CliDatabaseAccess toFill(DatabaseAddress address) {
    if (!address.isEmbedded()) {
      address.checkUsable(DatabaseAddress.SETTINGS);
      return new CliDatabaseAccess(address, address);
    }
    DataFolder folder = DataFolder.lock(address.dataDir());
    if (VersionFile.isIn(folder.root())) {
      throw StartupFailure.because(
          "the data folder %s is not empty. Move it aside, or set WARDROOM_DATA_DIR to a new folder."
              .formatted(address.dataDir()));
    }
    return starting(address, folder);
  }

  private static CliDatabaseAccess starting(DatabaseAddress address, DataFolder folder) {
    EmbeddedPostgres postgres = EmbeddedPostgres.start(folder);
    CliDatabaseAccess opened = new CliDatabaseAccess(address, address.through(postgres.access()));
    opened.started = postgres;
    // PostgreSQL runs in its own process group, so Ctrl-C would leave it running.
    Runtime.getRuntime().addShutdownHook(new Thread(opened::close));
    return opened;
  }

  private static Optional<CliDatabaseAccess> sharing(DatabaseAddress address) {
    try {
      return EmbeddedPostgres.runningIn(address.dataDir())
          .map(access -> new CliDatabaseAccess(address, address.through(access)));
    } catch (IOException e) {
      throw DataFolder.unwritable(address.dataDir(), e);
    }
  }

  /** Opens a connection with no network timeout, because a backup's statements can take long. */
  public Connection connect() {
    try {
      // Any server type is accepted, because a backup may be taken from a standby.
      Connection connection = direct.connect(Map.of(EmbeddedAwareDriver.SERVER_TYPE, "any"));
      connection.setNetworkTimeout(Runnable::run, 0);
      return connection;
    } catch (SQLException e) {
      throw address.unreachable(
          e, address.isEmbedded() ? "postgres.log there" : DatabaseAddress.SETTINGS);
    }
  }

  /** Returns the settings with which a node can use this database as an external one. */
  public Map<String, String> asSettings() {
    return direct.asSettings();
  }

  /** Records in the data folder which release the restored data came from. */
  public synchronized void filledBy(Release release) {
    if (started != null) {
      started.recordRelease(release);
    }
  }

  @Override
  public synchronized void close() {
    if (started != null) {
      started.stop();
      started = null;
    }
  }
}
