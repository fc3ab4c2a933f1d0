package dev.wardroom.platform.database;

import dev.wardroom.platform.database.embedded.DataFolder;
import dev.wardroom.platform.database.embedded.EmbeddedAwareDriver;
import dev.wardroom.platform.database.embedded.EmbeddedPostgres;
import dev.wardroom.platform.database.embedded.FolderStamp;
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
 * A command's use of the database. An embedded one is shared with the server that runs it, or else
 * started for as long as this is open.
 */
public final class CliDatabaseAccess implements AutoCloseable {
  /** For a server that holds the folder while it starts or stops. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final DatabaseAddress address;
  private final DatabaseAddress direct;
  private @Nullable EmbeddedPostgres started;

  private CliDatabaseAccess(DatabaseAddress address, DatabaseAddress direct) {
    this.address = address;
    this.direct = direct;
  }

  /** Makes no data folder: a command run in the wrong place must not seem to work. */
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
    for (long end = System.nanoTime() + PATIENCE.toNanos(); System.nanoTime() - end < 0; ) {
      Optional<CliDatabaseAccess> visit =
          DataFolder.tryLock(root)
              .map(folder -> starting(address, folder))
              .or(() -> sharing(address));
      if (visit.isPresent()) {
        return visit.get();
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
    }
    throw StartupFailure.because(
        "another Wardroom is using %s, but its database is not running. See postgres.log there."
            .formatted(root));
  }

  /** For a restore, which has a data folder to itself, and makes it if need be. */
  public static CliDatabaseAccess toFill(DatabaseAddress address) {
    if (!address.isEmbedded()) {
      address.checkUsable(DatabaseAddress.SETTINGS);
      return new CliDatabaseAccess(address, address);
    }
    DataFolder folder = DataFolder.lock(address.dataDir());
    if (FolderStamp.isIn(folder.root())) {
      throw StartupFailure.because(
          "the data folder %s is not empty. Move it aside, or set WARDROOM_DATA_DIR to a new folder."
              .formatted(address.dataDir()));
    }
    return starting(address, folder);
  }

  private static CliDatabaseAccess starting(DatabaseAddress address, DataFolder folder) {
    EmbeddedPostgres postgres = EmbeddedPostgres.start(folder);
    CliDatabaseAccess visit = new CliDatabaseAccess(address, address.through(postgres.access()));
    visit.started = postgres;
    // Ctrl-C does not reach PostgreSQL.
    Runtime.getRuntime().addShutdownHook(new Thread(visit::close));
    return visit;
  }

  private static Optional<CliDatabaseAccess> sharing(DatabaseAddress address) {
    try {
      return EmbeddedPostgres.runningIn(address.dataDir())
          .map(access -> new CliDatabaseAccess(address, address.through(access)));
    } catch (IOException e) {
      throw DataFolder.unwritable(address.dataDir(), e);
    }
  }

  /** A connection with no time limit on a statement. */
  public Connection connect() {
    try {
      // A backup may be taken from a standby.
      Connection connection = direct.connect(Map.of(EmbeddedAwareDriver.SERVER_TYPE, "any"));
      connection.setNetworkTimeout(Runnable::run, 0);
      return connection;
    } catch (SQLException e) {
      throw address.unreachable(
          e, address.isEmbedded() ? "postgres.log there" : DatabaseAddress.SETTINGS);
    }
  }

  /** The settings by which a node reaches this database as an external one. */
  public Map<String, String> asSettings() {
    return direct.asSettings();
  }

  /** Notes whose data a restore has brought. */
  public synchronized void filledBy(Release release) {
    if (started != null) {
      started.stamp(release);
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
