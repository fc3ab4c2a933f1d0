package dev.wardroom.backup;

import static dev.wardroom.backup.PostgresCatalog.quote;

import dev.wardroom.platform.database.Schema;
import dev.wardroom.platform.error.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.postgresql.PGConnection;

/**
 * Fills an empty database from a backup, at the backup's schema version. It runs in one
 * transaction, so a failure leaves the database empty. It needs no superuser.
 */
public final class Restore {
  private final BackupFile file;
  private final Manifest manifest;
  private final Connection connection;
  private final PostgresCatalog catalog;

  Restore(BackupFile file, Connection connection) {
    this.file = file;
    this.manifest = file.manifest();
    this.connection = connection;
    this.catalog = new PostgresCatalog(connection);
  }

  /**
   * Returns the tables that were left out because no migration makes them. After a failure the
   * caller closes the connection, which undoes everything.
   */
  public static List<String> run(BackupFile file, Connection connection)
      throws SQLException, IOException {
    return new Restore(file, connection).run(Flyway.configure());
  }

  List<String> run(FluentConfiguration migrations) throws SQLException, IOException {
    connection.setAutoCommit(false);
    catalog.disableTimeouts();
    checkEmpty();
    createSchema(migrations);
    List<PostgresCatalog.Table> tables = catalog.tables();
    List<String> names = tables.stream().map(PostgresCatalog.Table::name).toList();
    List<PostgresCatalog.Suspension> suspensions = catalog.keysAndTriggers();
    for (PostgresCatalog.Suspension suspension : suspensions) {
      catalog.execute(suspension.disable());
    }
    // Rows that the migrations inserted are removed, because the backup has them too.
    catalog.execute("truncate " + quote(names));
    for (PostgresCatalog.Table table : tables) {
      load(table);
    }
    // Adding a foreign key checks every row.
    for (PostgresCatalog.Suspension suspension : suspensions) {
      catalog.execute(suspension.enable());
    }
    setSequences();
    for (String view : catalog.materializedViews()) {
      catalog.execute("refresh materialized view " + quote(view));
    }
    extendDeadlines();
    catalog.execute("analyze " + quote(names));
    connection.commit();
    return manifest.tables().stream()
        .map(Manifest.Table::name)
        .filter(name -> !names.contains(name))
        .toList();
  }

  private void checkEmpty() throws SQLException {
    if (!catalog.tables().isEmpty()) {
      long others =
          catalog.number(
              """
              select count(*) from pg_stat_activity
              where datname = current_database() and application_name = 'wardroom' and pid <> pg_backend_pid()""");
      throw new BackupException(
          (others > 0 ? "a Wardroom is running on the database" : "the database is not empty")
              + ". Restore into a new one, which has no tables.");
    }
  }

  private void createSchema(FluentConfiguration migrations) throws SQLException {
    int schema = manifest.release().schema();
    try {
      Flyway flyway =
          migrations
              .dataSource(new NonCommittingDataSource(connection))
              .target(Integer.toString(schema))
              .load();
      // Flyway's lock is held until we commit, but another process may have migrated before we got
      // it.
      if (flyway.migrate().initialSchemaVersion != null) {
        throw new BackupException("another Wardroom has just begun to use the database.");
      }
    } catch (FlywayException e) {
      throw new BackupException("the tables could not be made. " + Failures.rootOf(e).getMessage());
    }
    if (Schema.versionIn(connection) != schema) {
      throw new BackupException("this Wardroom does not know the backup's schema " + schema + ".");
    }
  }

  private void load(PostgresCatalog.Table table) throws SQLException, IOException {
    Manifest.Table saved =
        manifest.tables().stream()
            .filter(each -> each.name().equals(table.name()))
            .filter(each -> Set.copyOf(each.columns()).equals(Set.copyOf(table.columns())))
            .findAny()
            .orElseThrow(
                () ->
                    new BackupException(
                        "the backup has no table %s with the columns of schema %s: %s."
                            .formatted(
                                table.name(),
                                manifest.release().schema(),
                                String.join(", ", table.columns()))));
    try (InputStream rows = file.rowsOf(saved)) {
      connection
          .unwrap(PGConnection.class)
          .getCopyAPI()
          .copyIn(
              "copy %s (%s) from stdin".formatted(quote(table.name()), quote(saved.columns())),
              rows);
    }
    long loaded = catalog.number("select count(*) from only " + quote(table.name()));
    if (loaded != saved.rows()) {
      throw new BackupException(
          "the table %s has %s rows, where the backup lists %s."
              .formatted(table.name(), loaded, saved.rows()));
    }
  }

  private void setSequences() throws SQLException {
    List<String> known = catalog.sequences();
    try (PreparedStatement set = connection.prepareStatement("select setval(?::regclass, ?, ?)")) {
      for (Manifest.Sequence sequence : manifest.sequences()) {
        if (known.contains(sequence.name())) {
          set.setString(1, quote(sequence.name()));
          set.setLong(2, sequence.value());
          set.setBoolean(3, sequence.used());
          set.execute();
        }
      }
    }
  }

  /**
   * Moves each deadline forward by the backup's age, since the 30 s granted after an outage are too
   * little for a game with days per turn. It also marks the old nodes as dead, even if this
   * database's clock is behind theirs, so that the first new node reports an outage.
   */
  private void extendDeadlines() throws SQLException {
    long now = catalog.number("select floor(extract(epoch from clock_timestamp()) * 1000)");
    catalog.execute(
        "update game set deadline = deadline + %s * interval '1 ms' where ended_at is null"
            .formatted(Math.max(0, now - manifest.takenAt())));
    catalog.execute("update node set seen_at = least(seen_at, now() - interval '1 minute')");
  }
}
