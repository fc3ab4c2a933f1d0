package dev.wardroom.backup;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.util.Set;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * Gives Flyway a connection that ignores commit and close, so that a restore's tables and rows
 * commit together. Every migration must therefore be able to run inside a transaction.
 */
final class NonCommittingDataSource extends PGSimpleDataSource {
  private static final long serialVersionUID = 1;
  private static final Set<String> IGNORED = Set.of("commit", "setAutoCommit", "close");

  private final transient Connection connection;

  NonCommittingDataSource(Connection connection) {
    this.connection = connection;
  }

  @Override
  public Connection getConnection() {
    return (Connection)
        Proxy.newProxyInstance(
            NonCommittingDataSource.class.getClassLoader(),
            new Class<?>[] {Connection.class},
            (proxy, method, arguments) -> {
              try {
                return IGNORED.contains(method.getName())
                    ? null
                    : method.invoke(connection, arguments);
              } catch (InvocationTargetException e) {
                throw e.getTargetException();
              }
            });
  }
}
