package dev.wardroom.platform.database;

import dev.wardroom.platform.Phase;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.platform.database.embedded.DataFolder;
import dev.wardroom.platform.database.embedded.EmbeddedAwareDriver;
import dev.wardroom.platform.database.embedded.EmbeddedPostgres;
import dev.wardroom.platform.database.embedded.FolderStamp;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.StartupFailure;
import io.agroal.api.AgroalDataSource;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.microprofile.config.Config;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * Brings the database up before anything uses it: starts it if embedded, reaches it, migrates it.
 */
@Singleton
public final class Database {
  private static final Logger LOG = Logger.getLogger(Database.class);

  /** Just within the five minutes that Kubernetes gives a pod to start. */
  private static final int SECONDS_FOR_ANOTHERS_MIGRATION = 280;

  private final DatabaseAddress address;
  private final DatabaseAddress listenerAddress;
  private final AtomicInteger generation = new AtomicInteger();
  private final AgroalDataSource pool;
  private volatile @Nullable EmbeddedPostgres embedded;

  Database(Settings settings, Config config, AgroalDataSource pool, Scheduler scheduler) {
    this.pool = pool;
    scheduler.every(Duration.ofSeconds(2), "postgres", this::reviveEmbedded);
    this.address = DatabaseAddress.of(config);
    this.listenerAddress = settings.directJdbcUrl().map(address::withUrl).orElse(address);
  }

  /** A connection outside the pool, for a thread that keeps one. */
  public Connection connect() throws SQLException {
    return address.connect();
  }

  public ReservedConnection reserveConnection() {
    return new ReservedConnection(this);
  }

  /**
   * Drops the connections to a server that is no longer the primary. The pool closes each as it
   * falls idle, and a thread that keeps its own sees that the {@link #generation} has changed.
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
    return listenerAddress.connect(Map.of("socketFactory", PromptSockets.class.getName()));
  }

  void open(@Observes @Priority(Phase.OPEN_DATABASE) StartupEvent event, Flyway flyway) {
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
      // The stamp lags if a newer release died between migrating and stamping.
      FolderStamp.checkRelease(address.dataDir(), Release.withSchema(Schema.versionIn(connection)));
    } catch (SQLException e) {
      throw address.unreachable(e, "postgres.log there");
    }
    migrate(flyway);
    // Not before: after a failed upgrade, the earlier release must still open the folder.
    started.stamp(Release.current());
  }

  /** Outside the pool, whose connections give a statement 30 s. */
  private void migrate(Flyway flyway) {
    PGSimpleDataSource patient =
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
          .dataSource(patient)
          .lockRetryCount(SECONDS_FOR_ANOTHERS_MIGRATION)
          .load()
          .migrate();
    } catch (FlywayException e) {
      throw StartupFailure.because(
          "the database " + address + " could not be migrated. " + Failures.rootOf(e).getMessage());
    }
  }

  void close(@Observes @Priority(Phase.CLOSE_DATABASE) ShutdownEvent event) {
    stopEmbedded();
  }

  private synchronized void reviveEmbedded() {
    EmbeddedPostgres running = embedded;
    try {
      if (running != null) {
        running.revive();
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
