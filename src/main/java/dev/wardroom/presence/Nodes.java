package dev.wardroom.presence;

import dev.wardroom.platform.database.Release;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;

/** The nodes that share this database. {@link Heartbeat} writes this node's row. */
@Singleton
public final class Nodes {
  private final Sql sql;

  Nodes(Sql sql) {
    this.sql = sql;
  }

  public int count() {
    return sql.query("select count(*) from node", row -> row.getInt(1)).get(0);
  }

  /** Whether a node of release 0.1, which records no release, is still alive. */
  public boolean anyOfFirstRelease() {
    return !sql.strings("select id from node where release is null limit 1").isEmpty();
  }

  /**
   * Throws a {@code Problem} while any node runs an earlier release. Call it before doing something
   * that such a node would mishandle. A node that has died stops counting once its row is removed,
   * after about 10 s.
   */
  public void requireAllAtLeast(Release needed) {
    if (!areAllAtLeast(needed)) {
      throw new Problem(
              ErrorCode.TRY_AGAIN,
              "upgrade-unfinished",
              "This is switched off until every node of the server has been upgraded.")
          .withRetryAfter(Duration.ofSeconds(30));
    }
  }

  public boolean areAllAtLeast(Release needed) {
    List<Boolean> older =
        sql.query(
            "select release, schema_version from node",
            row ->
                row.getString(1) == null
                    || needed.isNewerThan(new Release(row.getString(1), row.getInt(2))));
    return !older.contains(true);
  }
}
