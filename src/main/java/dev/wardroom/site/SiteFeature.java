package dev.wardroom.site;

import dev.wardroom.socket.BriefingPart;
import dev.wardroom.socket.SocketCommand;
import dev.wardroom.socket.SocketFeature;
import jakarta.inject.Singleton;
import java.util.List;

/** Tells a socket that opens of an announcement or of maintenance. */
@Singleton
final class SiteFeature implements SocketFeature {
  private final Site site;

  SiteFeature(Site site) {
    this.site = site;
  }

  @Override
  public List<BriefingPart> briefing() {
    return List.of(
        new BriefingPart(
            5,
            "select name from site_setting where name in ('announcement', 'maintenance')",
            (client, rows) -> {
              client.send(site.frame());
              return SocketCommand.ok();
            }));
  }
}
