package dev.wardroom.platform.database.embedded;

import dev.wardroom.platform.error.Failures;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * The PostgreSQL driver with Wardroom's defaults, and a special URL that stands for the embedded
 * server.
 */
public final class EmbeddedAwareDriver extends org.postgresql.Driver {
  public static final String EMBEDDED_URL = "jdbc:postgresql:wardroom-embedded";

  public static final String SERVER_TYPE = "targetServerType";

  // This is static because the pool creates its own instance of this class.
  private static volatile EmbeddedPostgres.@Nullable Access embedded;

  public static void serve(EmbeddedPostgres.Access access) {
    embedded = access;
  }

  @Override
  public Connection connect(String url, Properties given) throws SQLException {
    try {
      return open(url, given);
    } catch (SQLException e) {
      // The driver gives this the same SQLSTATE as a server that is down.
      if (String.valueOf(e.getMessage()).contains(SERVER_TYPE)) {
        throw new SQLException(
            "It is read-only: a standby, or a demoted primary.", Failures.READ_ONLY);
      }
      throw e;
    }
  }

  private Connection open(String url, Properties given) throws SQLException {
    Properties properties = new Properties();
    // A URL's own parameters override these defaults. The driver's own would wait forever.
    properties.setProperty("ApplicationName", "wardroom");
    properties.setProperty("connectTimeout", "5");
    properties.setProperty("socketTimeout", "30");
    properties.setProperty("tcpKeepAlive", "true");
    // Error details quote the row, and a game's row contains secret fleets.
    properties.setProperty("logServerErrorDetail", "false");
    // A standby would accept no moves, and would serve outdated games.
    properties.setProperty(SERVER_TYPE, "primary");
    properties.putAll(given);
    EmbeddedPostgres.Access access = embedded;
    if (url.equals(EMBEDDED_URL)) {
      if (access == null) {
        throw new SQLException("the embedded database has not started");
      }
      properties.setProperty("user", EmbeddedPostgres.USER);
      properties.setProperty("password", access.password());
      return super.connect(access.url(), properties);
    }
    Connection connection = super.connect(url, properties);
    if (connection == null) {
      throw new SQLException("the URL must look like jdbc:postgresql://HOST:PORT/DATABASE");
    }
    return connection;
  }
}
