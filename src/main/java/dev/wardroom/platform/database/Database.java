package dev.wardroom.platform.database;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.platform.LifecycleOrder;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.database.embedded.DataFolder;
import dev.wardroom.platform.database.embedded.EmbeddedAwareDriver;
import dev.wardroom.platform.database.embedded.EmbeddedPostgres;
import dev.wardroom.platform.database.embedded.VersionFile;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.StartupFailure;
import dev.wardroom.platform.jobs.Housekeeping;
import io.agroal.api.AgroalDataSource;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.microprofile.config.Config;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** Prepares the database at start-up: starts it if it is embedded, checks it and migrates it. */
@Singleton
public final class Database {
  private static final Logger LOG = Logger.getLogger(Database.class);

  /**
   * How long to wait for another node's migration. Kubernetes gives a pod five minutes to start.
   */
  private static final int MIGRATION_LOCK_WAIT_SECONDS = 280;

  private final DatabaseAddress address;
  private final DatabaseAddress listenerAddress;
  private final AtomicInteger generation = new AtomicInteger();
  private final AgroalDataSource pool;
  private volatile @Nullable EmbeddedPostgres embedded;

  Database(Settings settings, Config config, AgroalDataSource pool) {
    this.pool = pool;
    this.address = DatabaseAddress.of(config);
    this.listenerAddress = settings.directJdbcUrl().map(address::withUrl).orElse(address);
  }

  /** Opens a connection outside the pool, for a caller that holds it for a long time. */
  public Connection connect() throws SQLException {
    return address.connect();
  }

  public ReservedConnection reserveConnection() {
    return new ReservedConnection(this);
  }

  /**
   * Drops the connections to a server that is no longer the primary. The pool closes each one when
   * it is returned. Callers that hold their own reconnect when {@link #generation} changes.
   */
  void dropConnections() {
    generation.incrementAndGet();
    pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
  }

  public int generation() {
    return generation.get();
  }

  /** The data folder, if the database is the embedded one. */
  public Optional<Path> embeddedFolder() {
    return address.isEmbedded() ? Optional.of(address.dataDir()) : Optional.empty();
  }

  /** Like {@link #connect}, but never through a pooler, which would lose the notifications. */
  public Connection connectToListen() throws SQLException {
    return listenerAddress.connect(Map.of("socketFactory", ListenerSocketFactory.class.getName()));
  }

  void open(@Observes @Priority(LifecycleOrder.OPEN_DATABASE) StartupEvent event, Flyway flyway) {
    try {
      if (address.isEmbedded()) {
        openEmbedded(flyway);
      } else {
        address.checkUsable(DatabaseAddress.SETTINGS);
        migrate(flyway);
      }
      if (!listenerAddress.equals(address)) {
        listenerAddress.checkUsable("WARDROOM_DIRECT_JDBC_URL");
      }
    } catch (RuntimeException e) {
      stopEmbedded();
      throw e;
    }
  }

  private void openEmbedded(Flyway flyway) {
    EmbeddedPostgres started = EmbeddedPostgres.start(DataFolder.lock(address.dataDir()));
    embedded = started;
    EmbeddedAwareDriver.serve(started.access());
    try (Connection connection = connect()) {
      // The schema is checked too, because a newer release may have died after migrating but before
      // updating the version file.
      VersionFile.checkRelease(address.dataDir(), Release.withSchema(Schema.versionIn(connection)));
    } catch (SQLException e) {
      throw address.unreachable(e, "postgres.log there");
    }
    migrate(flyway);
    // This comes last, so that the earlier release can still open the folder after a failed
    // upgrade.
    started.recordRelease(Release.current());
  }

  /** Migrates outside the pool, because pooled connections time out after 30 s. */
  private void migrate(Flyway flyway) {
    PGSimpleDataSource withoutTimeout =
        new PGSimpleDataSource() {
          @Override
          public Connection getConnection() throws SQLException {
            Connection connection = connect();
            connection.setNetworkTimeout(Runnable::run, 0);
            return connection;
          }
        };
    try {
      Flyway.configure(flyway.getConfiguration().getClassLoader())
          .configuration(flyway.getConfiguration())
          .dataSource(withoutTimeout)
          .lockRetryCount(MIGRATION_LOCK_WAIT_SECONDS)
          .load()
          .migrate();
    } catch (FlywayException e) {
      throw StartupFailure.because(
          "the database " + address + " could not be migrated. " + Failures.rootOf(e).getMessage());
    }
  }

  void close(@Observes @Priority(LifecycleOrder.CLOSE_DATABASE) ShutdownEvent event) {
    stopEmbedded();
  }

  @Scheduled(identity = "postgres", every = "2s", concurrentExecution = SKIP)
  @Housekeeping
  synchronized void restartEmbeddedIfDead() {
    EmbeddedPostgres running = embedded;
    try {
      if (running != null) {
        running.restartIfDead();
        EmbeddedAwareDriver.serve(running.access());
      }
    } catch (IOException e) {
      LOG.warnf("The embedded database did not start: %s", e.getMessage());
    }
  }

  private synchronized void stopEmbedded() {
    EmbeddedPostgres running = embedded;
    embedded = null;
    if (running != null) {
      running.stop();
    }
  }
}
