package dev.wardroom.platform.database;

import dev.wardroom.platform.Settings;
import dev.wardroom.platform.database.embedded.EmbeddedAwareDriver;
import dev.wardroom.platform.database.embedded.EmbeddedPostgres;
import dev.wardroom.platform.error.StartupFailure;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import org.eclipse.microprofile.config.Config;
import org.postgresql.PGConnection;

/**
 * The database's location and credentials, as configured.
 *
 * @param user empty if none is set, and likewise the password
 */
public record DatabaseAddress(String url, String user, String password, Path dataDir) {
  static final String SETTINGS = "QUARKUS_DATASOURCE_JDBC_URL, _USERNAME and _PASSWORD";

  /** {@link Sql#BY_INDEX} sets {@code enable_memoize}, which was added in PostgreSQL 14. */
  private static final int OLDEST_POSTGRES = 14;

  private static final String URL = "quarkus.datasource.jdbc.url";
  private static final String USER = "quarkus.datasource.username";
  private static final String PASSWORD = "quarkus.datasource.password";

  public static DatabaseAddress of(Config config) {
    return new DatabaseAddress(
        config.getOptionalValue(URL, String.class).orElse(EmbeddedAwareDriver.EMBEDDED_URL),
        config.getOptionalValue(USER, String.class).orElse(""),
        config.getOptionalValue(PASSWORD, String.class).orElse(""),
        Path.of(
                config
                    .getOptionalValue("wardroom.data-dir", String.class)
                    .orElse(Settings.DEFAULT_DATA_DIR))
            .toAbsolutePath()
            .normalize());
  }

  boolean isEmbedded() {
    return url.equals(EmbeddedAwareDriver.EMBEDDED_URL);
  }

  DatabaseAddress withUrl(String other) {
    return new DatabaseAddress(other, user, password, dataDir);
  }

  DatabaseAddress through(EmbeddedPostgres.Access access) {
    return new DatabaseAddress(access.url(), EmbeddedPostgres.USER, access.password(), dataDir);
  }

  Map<String, String> asSettings() {
    return Map.of(URL, url, USER, user, PASSWORD, password);
  }

  Connection connect() throws SQLException {
    return connect(Map.of());
  }

  /** Connects with these driver settings, which the URL's own parameters override. */
  Connection connect(Map<String, String> driverSettings) throws SQLException {
    Properties properties = new Properties();
    properties.putAll(driverSettings);
    properties.putAll(Map.of("user", user, "password", password));
    properties.values().removeIf(""::equals);
    return new EmbeddedAwareDriver().connect(url, properties);
  }

  /**
   * Throws unless the database is reachable and has a supported version and encoding. The error
   * refers the host to {@code settings}.
   */
  void checkUsable(String settings) {
    try (Connection connection = connect()) {
      int version = connection.getMetaData().getDatabaseMajorVersion();
      String encoding = connection.unwrap(PGConnection.class).getParameterStatus("server_encoding");
      if (version < OLDEST_POSTGRES || !"UTF8".equals(encoding)) {
        throw StartupFailure.because(
            "the database %s is PostgreSQL %d with the encoding %s. Wardroom needs %d or later, and UTF8."
                .formatted(this, version, encoding, OLDEST_POSTGRES));
      }
    } catch (SQLException e) {
      throw unreachable(e, settings);
    }
  }

  StartupFailure unreachable(SQLException cause, String see) {
    return StartupFailure.because(
        "the database %s is unreachable. %s (See %s.)"
            .formatted(
                this,
                cause.getCause() instanceof UnknownHostException
                    ? "No host has that name."
                    : cause.getMessage(),
                see));
  }

  /** Returns a phrase that can follow "the database" in a message, such as "in /srv/data". */
  @Override
  public String toString() {
    // A URL's parameters, and anything before an @, may hold a password.
    return isEmbedded()
        ? "in " + dataDir
        : "at " + url.replaceFirst("\\?.*", "").replaceFirst("//.*@", "//");
  }
}
