package dev.wardroom.account.session;

import dev.wardroom.platform.LifecycleOrder;
import dev.wardroom.platform.database.Schema;
import dev.wardroom.platform.database.Sql;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Gives this server's cookies names of their own, because a browser shares a host's cookies among
 * all its ports. The suffix comes from the moment at which the database was set up, so all nodes
 * agree on it.
 */
@Singleton
public final class CookieNames {
  private static final int SUFFIX_DIGITS = 8;

  private volatile String suffix = "";

  /**
   * Runs after the database is open and before the HTTP port is. The constructor would run too
   * early.
   */
  void load(@Observes @Priority(LifecycleOrder.JOIN_CLUSTER) StartupEvent event, Sql sql) {
    String origin =
        sql.strings(
                "select current_database() || to_char(min(installed_on), ' YYYYMMDDHH24MISSUS') from "
                    + Schema.HISTORY)
            .get(0);
    this.suffix = DigestUtils.sha256Hex(origin).substring(0, SUFFIX_DIGITS);
  }

  /** Returns the cookie name with this server's suffix. */
  public String own(String shared) {
    return shared + "_" + suffix;
  }
}
