package dev.wardroom.backup;

import static dev.wardroom.backup.Catalogue.quote;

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
 * Fills an empty database from a backup, at the backup's version of the schema. It is all one
 * transaction, so a failure at any point leaves the database empty. It takes no superuser.
 */
public final class Restore {
  private final BackupFile file;
  private final Manifest manifest;
  private final Connection connection;
  private final Catalogue catalogue;

  Restore(BackupFile file, Connection connection) {
    this.file = file;
    this.manifest = file.manifest();
    this.connection = connection;
    this.catalogue = new Catalogue(connection);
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
    catalogue.liftTimeLimits();
    checkEmpty();
    createSchema(migrations);
    List<Catalogue.Table> tables = catalogue.tables();
    List<String> names = tables.stream().map(Catalogue.Table::name).toList();
    List<Catalogue.Suspension> rules = catalogue.keysAndTriggers();
    for (Catalogue.Suspension rule : rules) {
      catalogue.execute(rule.lift());
    }
    // Rows that a migration inserts are in the backup too.
    catalogue.execute("truncate " + quote(names));
    for (Catalogue.Table table : tables) {
      load(table);
    }
    // Adding a foreign key checks every row.
    for (Catalogue.Suspension rule : rules) {
      catalogue.execute(rule.reinstate());
    }
    setSequences();
    for (String view : catalogue.materializedViews()) {
      catalogue.execute("refresh materialized view " + quote(view));
    }
    giveTimeBack();
    catalogue.execute("analyze " + quote(names));
    connection.commit();
    return manifest.tables().stream()
        .map(Manifest.Table::name)
        .filter(name -> !names.contains(name))
        .toList();
  }

  private void checkEmpty() throws SQLException {
    if (!catalogue.tables().isEmpty()) {
      long others =
          catalogue.number(
              """
              select count(*) from pg_stat_activity
              where datname = current_database() and application_name = 'wardroom' and pid <> pg_backend_pid()""");
      throw new Refused(
          (others > 0 ? "a Wardroom is running on the database" : "the database is not empty")
              + ". Restore into a new one, which has no tables.");
    }
  }

  private void createSchema(FluentConfiguration migrations) throws SQLException {
    int schema = manifest.release().schema();
    try {
      Flyway flyway =
          migrations
              .dataSource(new HeldTransaction(connection))
              .target(Integer.toString(schema))
              .load();
      // Flyway's lock now lasts until our commit, but somebody may have had it first.
      if (flyway.migrate().initialSchemaVersion != null) {
        throw new Refused("another Wardroom has just begun to use the database.");
      }
    } catch (FlywayException e) {
      throw new Refused("the tables could not be made. " + Failures.rootOf(e).getMessage());
    }
    if (Schema.versionIn(connection) != schema) {
      throw new Refused("this Wardroom does not know the backup's schema " + schema + ".");
    }
  }

  private void load(Catalogue.Table table) throws SQLException, IOException {
    Manifest.Table saved =
        manifest.tables().stream()
            .filter(each -> each.name().equals(table.name()))
            .filter(each -> Set.copyOf(each.columns()).equals(Set.copyOf(table.columns())))
            .findAny()
            .orElseThrow(
                () ->
                    new Refused(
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
    long loaded = catalogue.number("select count(*) from only " + quote(table.name()));
    if (loaded != saved.rows()) {
      throw new Refused(
          "the table %s has %s rows, where the backup lists %s."
              .formatted(table.name(), loaded, saved.rows()));
    }
  }

  private void setSequences() throws SQLException {
    List<String> known = catalogue.sequences();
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
   * Each clock gets back the time that it had at the backup: an outage's half minute is of no use
   * in a game of days. And the old nodes must look dead even if this database's clock is behind
   * theirs, so that the first new one reports that outage.
   */
  private void giveTimeBack() throws SQLException {
    long now = catalogue.number("select floor(extract(epoch from clock_timestamp()) * 1000)");
    catalogue.execute(
        "update game set deadline = deadline + %s * interval '1 ms' where ended_at is null"
            .formatted(Math.max(0, now - manifest.takenAt())));
    catalogue.execute("update node set seen_at = least(seen_at, now() - interval '1 minute')");
  }
}
