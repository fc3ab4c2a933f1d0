package dev.wardroom.account;

import dev.wardroom.platform.Settings;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.rules.Player;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import org.jboss.logging.Logger;

/** Acts on {@code WARDROOM_FIRST_ADMIN}, for a host who has no shell on the server. */
@ApplicationScoped
class FirstAdmin {
  private static final Logger LOG = Logger.getLogger(FirstAdmin.class);

  /**
   * Applies only while there is no admin, and only once per name, since a stranger may take the
   * name later.
   */
  @Transactional
  void appoint(@Observes StartupEvent event, Settings settings, Sql sql) {
    if (settings.firstAdmin().isEmpty() || PlayerRow.count("role", Role.ADMIN) > 0) {
      return;
    }
    String name = settings.firstAdmin().get();
    PlayerRow row =
        PlayerRow.named(name).filter(found -> found.kind == Player.Kind.ACCOUNT).orElse(null);
    if (row == null) {
      LOG.warnf("WARDROOM_FIRST_ADMIN names no account. Register as %s, and restart.", name);
    } else if (sql.update(
            "insert into appointed_name values (?) on conflict do nothing", row.foldedName)
        == 0) {
      LOG.warnf(
          "WARDROOM_FIRST_ADMIN has been used for the name %s before. Name another account.", name);
    } else {
      row.role = Role.ADMIN;
      LOG.infof("%s is now an admin", row.name);
    }
  }
}
