package dev.wardroom.platform.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The PostgreSQL driver, which also knows one URL that stands for the embedded server. */
public final class EmbeddedAwareDriver extends org.postgresql.Driver {
  static final String EMBEDDED_URL = "jdbc:postgresql:wardroom-embedded";

  // Static, because the pool makes its own instance of this class.
  private static volatile EmbeddedPostgres.@Nullable Access embedded;

  static void serve(EmbeddedPostgres.Access access) {
    embedded = access;
  }

  @Override
  public Connection connect(String url, Properties given) throws SQLException {
    Properties properties = new Properties();
    // Defaults, which a URL's own parameters override. The driver's would wait for ever.
    properties.setProperty("ApplicationName", "wardroom");
    properties.setProperty("connectTimeout", "5");
    properties.setProperty("socketTimeout", "30");
    properties.setProperty("tcpKeepAlive", "true");
    // Error details quote the row, and a game's row holds live fleets.
    properties.setProperty("logServerErrorDetail", "false");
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
