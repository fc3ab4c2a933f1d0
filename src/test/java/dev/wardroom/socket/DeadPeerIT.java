package dev.wardroom.socket;

import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.RawSocket;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Among the slow tests, because it waits out the server's real limit on silence. */
class DeadPeerIT extends OnCluster {

  @Test
  void aDeadPeerThatNeverClosesIsDropped() throws IOException {
    User user = api.guest();
    TestSocket quiet = guest(api);

    try (RawSocket unused = new RawSocket(api, user)) {
      eventually()
          .atMost(Duration.ofMinutes(3))
          .until(() -> !api.get("/players/{name}", user.name()).get("online").asBoolean());
    }

    quiet.ok("ping");
  }
}
