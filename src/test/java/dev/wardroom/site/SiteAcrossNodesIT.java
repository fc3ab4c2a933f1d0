package dev.wardroom.site;

import dev.wardroom.account.Role;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** It runs alone, because every socket of both nodes is told of a change. */
@Isolated
class SiteAcrossNodesIT extends OnCluster {
  @Test
  void maintenanceHoldsOnTheOtherNode() {
    User admin = staff(Role.ADMIN);
    TestSocket far = guest(otherNode);

    api.as(admin).put("/moderation/site/maintenance").then().statusCode(204);
    try {
      far.next("site.updated", frame -> frame.at("/site/maintenance").asBoolean());
      far.refused("maintenance", "game.open", "level", "random");
    } finally {
      api.as(admin).delete("/moderation/site/maintenance").then().statusCode(204);
      far.next("site.updated", frame -> !frame.at("/site/maintenance").asBoolean());
    }
    far.ok("game.open", "level", "random");
  }
}
