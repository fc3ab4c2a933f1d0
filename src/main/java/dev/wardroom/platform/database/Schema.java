package dev.wardroom.platform.database;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Versions of the schema, which are the numbers of the migrations. */
public final class Schema {
  /** Flyway's own table. */
  public static final String HISTORY = "flyway_schema_history";

  private static final Pattern MIGRATION = Pattern.compile("(?:db/migration/)?V(\\d+)__.+\\.sql");
  private static final int LATEST = findLatest();

  private Schema() {}

  /** Returns the version that this build migrates to, without using the database. */
  public static int latest() {
    return LATEST;
  }

  /** Returns the database's version, or zero if Wardroom has never used it. */
  public static int versionIn(Connection connection) throws SQLException {
    return number(connection, "select count(to_regclass('" + HISTORY + "'))") == 0
        ? 0
        : number(connection, "select max(version::int) from " + HISTORY + " where success");
  }

  private static int number(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(sql)) {
      row.next();
      return row.getInt(1);
    }
  }

  private static int findLatest() {
    URL folder = requireNonNull(Schema.class.getResource("/db/migration"));
    try {
      if (folder.openConnection() instanceof JarURLConnection inJar) {
        inJar.setUseCaches(false);
        try (JarFile jar = inJar.getJarFile()) {
          return highest(jar.stream().map(JarEntry::getName));
        }
      }
      try (Stream<Path> files = Files.list(Path.of(URI.create(folder.toString())))) {
        return highest(files.map(file -> String.valueOf(file.getFileName())));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int highest(Stream<String> names) {
    return names
        .map(MIGRATION::matcher)
        .filter(Matcher::matches)
        .mapToInt(name -> Integer.parseInt(name.group(1)))
        .max()
        .orElseThrow();
  }
}
