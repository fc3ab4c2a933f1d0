package dev.wardroom.backup;

import dev.wardroom.platform.database.Schema;
import dev.wardroom.platform.database.Sql;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Lists tables and sequences from PostgreSQL's catalog, so that a new migration needs no change
 * here.
 */
final class PostgresCatalog {
  /** The relations of Wardroom's schema, without Flyway's and those of extensions. */
  private static final String OURS =
      """
      with ours as (
        select oid, relname, relkind from pg_class
        where relnamespace = (select oid from pg_namespace where nspname = current_schema())
          and relname <> '%s'
          and not exists (select from pg_depend
                          where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e'))
      """
          .formatted(Schema.HISTORY);

  /** A table and its columns, without the generated ones. */
  record Table(String name, List<String> columns) {}

  /** Statements that disable a constraint or trigger for a load, and enable it again. */
  record Suspension(String disable, String enable) {}

  private final Connection connection;

  PostgresCatalog(Connection connection) {
    this.connection = connection;
  }

  List<Table> tables() throws SQLException {
    return query(
        OURS
            + """
            select relname, array(select attname::text from pg_attribute
                                  where attrelid = ours.oid and attnum > 0 and not attisdropped and attgenerated = ''
                                  order by attnum)
            from ours where relkind = 'r' order by relname""",
        row -> new Table(row.getString(1), List.of((String[]) row.getArray(2).getArray())));
  }

  List<String> sequences() throws SQLException {
    return names('S');
  }

  List<String> materializedViews() throws SQLException {
    return names('m');
  }

  private List<String> names(char kind) throws SQLException {
    return query(
        OURS + "select relname from ours where relkind = '" + kind + "' order by oid",
        row -> row.getString(1));
  }

  /**
   * Lists the foreign keys and triggers to suspend. Keys would force an order on the rows, and
   * triggers would count each row twice. A table's owner may suspend them one by one, whereas
   * {@code session_replication_role} needs a superuser.
   */
  List<Suspension> keysAndTriggers() throws SQLException {
    return query(
        OURS
            + """
            select format('alter table %I drop constraint %I', relname, conname),
                   format('alter table %I add constraint %I %s', relname, conname, pg_get_constraintdef(key.oid))
            from ours join pg_constraint key on conrelid = ours.oid where contype = 'f' and conparentid = 0
            union all
            select format('alter table %I disable trigger %I', relname, tgname),
                   format('alter table %I enable %s trigger %I', relname, case tgenabled when 'A' then 'always' end, tgname)
            from ours join pg_trigger on tgrelid = ours.oid
            where relkind = 'r' and not tgisinternal and tgenabled in ('O', 'A')""",
        row -> new Suspension(row.getString(1), row.getString(2)));
  }

  /** Turns off the database's statement and transaction timeouts for this transaction. */
  void disableTimeouts() throws SQLException {
    execute(
        """
        select set_config(name, '0', true) from pg_settings
        where name in ('statement_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout')""");
  }

  <T> List<T> query(String sql, Sql.Row<T> reader) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(sql)) {
      List<T> found = new ArrayList<>();
      while (rows.next()) {
        found.add(reader.read(rows));
      }
      return found;
    }
  }

  long number(String sql) throws SQLException {
    return query(sql, row -> row.getLong(1)).get(0);
  }

  void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  static String quote(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  static String quote(Collection<String> names) {
    return names.stream().map(PostgresCatalog::quote).collect(Collectors.joining(", "));
  }
}
