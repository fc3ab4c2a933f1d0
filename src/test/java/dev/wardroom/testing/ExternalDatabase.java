package dev.wardroom.testing;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** A database as a provider hands it over: empty, and owned by a user with no special rights. */
public record ExternalDatabase(String url, String owner) {
  private static final String PASSWORD = "an owner's password";
  private static final AtomicInteger NAMES = new AtomicInteger();

  public static ExternalDatabase beside(TestDatabase other) {
    return beside(other, "UTF8");
  }

  public static ExternalDatabase beside(TestDatabase other, String encoding) {
    String name = "club" + NAMES.incrementAndGet();
    other.run("create role %s login password $$%s$$".formatted(name, PASSWORD));
    other.run(
        "create database %1$s owner %1$s encoding %2$s template template0"
            .formatted(name, encoding));
    return new ExternalDatabase("jdbc:postgresql://127.0.0.1:" + other.port() + "/" + name, name);
  }

  public Map<String, String> settings() {
    return Map.of(
        "QUARKUS_DATASOURCE_JDBC_URL", url,
        "QUARKUS_DATASOURCE_USERNAME", owner,
        "QUARKUS_DATASOURCE_PASSWORD", PASSWORD);
  }

  /** A node on it. Not started yet. */
  public ServerProcess node() {
    ServerProcess node = new ServerProcess();
    settings().forEach(node::with);
    return node;
  }

  public Connection connect() throws SQLException {
    return DriverManager.getConnection(url, owner, PASSWORD);
  }

  public FluentConfiguration flyway() {
    return Flyway.configure().dataSource(url, owner, PASSWORD);
  }

  /** Runs any statements, and returns the first column of the first one's rows as text. */
  public List<String> run(String sql) {
    try (Connection connection = connect()) {
      return TestDatabase.run(connection, sql);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
