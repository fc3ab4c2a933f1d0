package dev.wardroom.backup;

import dev.wardroom.platform.database.Release;
import java.time.Instant;
import java.util.List;

/**
 * A backup's table of contents. A backup is a ZIP of one folder, with each table in the text format
 * of PostgreSQL's COPY, followed by this record as JSON.
 *
 * @param format is increased whenever an earlier release could not read the file
 * @param takenAt epoch milliseconds by the database's clock
 */
public record Manifest(
    int format, Release release, long takenAt, List<Table> tables, List<Sequence> sequences) {
  static final int FORMAT = 1;
  static final String FOLDER = "wardroom-backup/";
  static final String ENTRY = FOLDER + "manifest.json";

  /** One table's entry, whose checksum is of the uncompressed text. */
  public record Table(String name, List<String> columns, long rows, String sha256) {}

  /** The arguments of {@code setval}. */
  public record Sequence(String name, long value, boolean used) {}

  static String entryOf(String table) {
    return FOLDER + table + ".tsv";
  }

  /** Describes the backup in one line, for the command's output. */
  public String summary() {
    return "%s and %s as of %s, from Wardroom %s"
        .formatted(
            count("player"),
            count("game"),
            Instant.ofEpochSecond(takenAt / 1000),
            release.version());
  }

  private String count(String name) {
    long rows =
        tables.stream().filter(table -> table.name().equals(name)).mapToLong(Table::rows).sum();
    return rows + " " + name + (rows == 1 ? "" : "s");
  }
}
