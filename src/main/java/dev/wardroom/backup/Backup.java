package dev.wardroom.backup;

import static dev.wardroom.backup.PostgresCatalog.quote;

import dev.wardroom.platform.Json;
import dev.wardroom.platform.database.Release;
import dev.wardroom.platform.database.Schema;
import dev.wardroom.platform.database.Sql;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.postgresql.PGConnection;

/** Writes one consistent snapshot of a database. It blocks only migrations, and not games. */
public final class Backup {
  private static final int BUFFER = 64 * 1024;

  private final Connection connection;
  private final PostgresCatalog catalog;
  private final ZipOutputStream zip;

  private Backup(Connection connection, ZipOutputStream zip) {
    this.connection = connection;
    this.catalog = new PostgresCatalog(connection);
    this.zip = zip;
  }

  /** Closes the stream. The connection is left in a transaction, and is of no further use. */
  public static Manifest write(Connection connection, OutputStream out)
      throws SQLException, IOException {
    connection.setAutoCommit(false);
    try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, BUFFER))) {
      // Compression is kept cheap, because a backup may share its cores with the server.
      zip.setLevel(Deflater.BEST_SPEED);
      return new Backup(connection, zip).writeSnapshot();
    }
  }

  private Manifest writeSnapshot() throws SQLException, IOException {
    catalog.execute("set transaction isolation level repeatable read, read only");
    catalog.disableTimeouts();
    int schema = Schema.versionIn(connection);
    if (schema == 0) {
      throw new BackupException("the database holds no data of Wardroom's.");
    }
    List<PostgresCatalog.Table> found = catalog.tables();
    // A snapshot does not protect against a table's being truncated or rewritten.
    catalog.execute(
        "lock table %s in access share mode"
            .formatted(quote(found.stream().map(PostgresCatalog.Table::name).toList())));
    List<Manifest.Table> tables = new ArrayList<>();
    for (PostgresCatalog.Table table : found) {
      tables.add(copy(table));
    }
    Manifest manifest =
        new Manifest(
            Manifest.FORMAT,
            Release.withSchema(schema),
            catalog.query("select now()", row -> Sql.millis(row, 1)).get(0),
            tables,
            sequences());
    zip.putNextEntry(new ZipEntry(Manifest.ENTRY));
    zip.write(Json.mapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(manifest));
    return manifest;
  }

  private Manifest.Table copy(PostgresCatalog.Table table) throws SQLException, IOException {
    zip.putNextEntry(new ZipEntry(Manifest.entryOf(table.name())));
    MessageDigest digest = DigestUtils.getSha256Digest();
    OutputStream out = new BufferedOutputStream(new DigestOutputStream(zip, digest), BUFFER);
    long rows =
        connection
            .unwrap(PGConnection.class)
            .getCopyAPI()
            .copyOut(
                "copy %s (%s) to stdout".formatted(quote(table.name()), quote(table.columns())),
                out);
    out.flush();
    return new Manifest.Table(
        table.name(), table.columns(), rows, HexFormat.of().formatHex(digest.digest()));
  }

  /** Sequences ignore the snapshot. Reading them last puts them past every id in the backup. */
  private List<Manifest.Sequence> sequences() throws SQLException {
    List<Manifest.Sequence> sequences = new ArrayList<>();
    for (String name : catalog.sequences()) {
      sequences.addAll(
          catalog.query(
              "select last_value, is_called from " + quote(name),
              row -> new Manifest.Sequence(name, row.getLong(1), row.getBoolean(2))));
    }
    return sequences;
  }
}
