package dev.wardroom.status;

import dev.wardroom.account.session.Roles;
import dev.wardroom.notice.outbox.ChannelHealth;
import dev.wardroom.platform.Build;
import dev.wardroom.platform.database.Database;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.http.ProxyDiagnosis;
import dev.wardroom.store.GameRows;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/moderation/status")
@Produces(MediaType.APPLICATION_JSON)
public class StatusResource {
  /** {@code freeDiskBytes} is null for an external database, whose disk this node cannot see. */
  record ServerStatus(
      String release,
      long databaseBytes,
      @Nullable Long freeDiskBytes,
      int games,
      BackupStatus.Report backup,
      ChannelHealth.Report mail,
      ChannelHealth.Report push,
      List<ProxyDiagnosis.Finding> proxy) {}

  private final Sql sql;
  private final Database database;
  private final GameRows games;
  private final BackupStatus backups;
  private final ChannelHealth channels;
  private final ProxyDiagnosis proxy;

  StatusResource(
      Sql sql,
      Database database,
      GameRows games,
      BackupStatus backups,
      ChannelHealth channels,
      ProxyDiagnosis proxy) {
    this.sql = sql;
    this.database = database;
    this.games = games;
    this.backups = backups;
    this.channels = channels;
    this.proxy = proxy;
  }

  @GET
  @RolesAllowed(Roles.ADMIN)
  public ServerStatus status() {
    return new ServerStatus(
        Build.VERSION,
        sql.query("select pg_database_size(current_database())", row -> row.getLong(1)).get(0),
        database.embeddedFolder().map(folder -> folder.toFile().getUsableSpace()).orElse(null),
        games.countUnderWay(),
        backups.report(),
        channels.of("email"),
        channels.of("push"),
        proxy.findings());
  }
}
