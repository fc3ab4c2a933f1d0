package dev.wardroom.socket;

import dev.wardroom.platform.cluster.Bus;
import dev.wardroom.platform.concurrent.Cork;
import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.presence.Heartbeat;
import dev.wardroom.socket.netty.CloseCode;
import dev.wardroom.socket.netty.Wire;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Drops dead sockets, and keeps the others to their sessions. */
@Singleton
@Startup
final class SocketUpkeep {
  private static final Duration PING_AFTER = Duration.ofSeconds(7);

  /** Three of the server's pings, and less than the usual clock. */
  private static final Duration MAX_SILENCE = Duration.ofSeconds(22);

  /**
   * A node cannot tell whether the others have lost the database too. If they have not, they give
   * its players 40 s, so it sends them there before that.
   */
  private static final Duration MAX_CUT_OFF = Duration.ofSeconds(25);

  /** A longer break between two inspections means that this node stood still. */
  private static final Duration PAUSE = Duration.ofMillis(2500);

  private final Bus bus;
  private final Clients clients;
  private final SessionWatch sessions;

  private final Heartbeat heartbeat;
  private long inspectedAt = System.nanoTime();
  private long awakeSince = inspectedAt;

  SocketUpkeep(
      Clients clients, SessionWatch sessions, Heartbeat heartbeat, Bus bus, Scheduler scheduler) {

    this.bus = bus;
    this.clients = clients;
    this.sessions = sessions;

    this.heartbeat = heartbeat;
    scheduler.every(Duration.ofMillis(500), "sockets", this::inspectAll);
  }

  /** How long the node has run without standing still, as it does on a sleeping laptop. */
  private Duration awakeFor() {
    long now = System.nanoTime();
    if (now - inspectedAt > PAUSE.toNanos()) {
      awakeSince = now;
    }
    inspectedAt = now;
    return Duration.ofNanos(now - awakeSince);
  }

  private void inspectAll() {
    boolean hasTriedDatabase = awakeFor().compareTo(PAUSE.multipliedBy(2)) > 0;

    if (bus.hasPeers() && heartbeat.silentFor().compareTo(MAX_CUT_OFF) > 0 && hasTriedDatabase) {
      clients.all().forEach(client -> client.wire.close(CloseCode.UNAVAILABLE));
    }
    Cork.around(() -> clients.all().forEach(this::inspect));
  }

  private void inspect(Client client) {
    Wire wire = client.wire;
    Duration silence = wire.silentFor();
    // Silence proves nothing while it was this node that stood still.
    if (silence.compareTo(MAX_SILENCE) > 0 && awakeFor().compareTo(MAX_SILENCE) > 0) {
      wire.cut();
    }
    // A socket that is busy both ways needs no ping: we know that it lives, and so does any proxy.
    if (wire.quietFor().compareTo(PING_AFTER) > 0
        || (silence.compareTo(PING_AFTER) > 0 && wire.unpingedFor().compareTo(PING_AFTER) > 0)) {
      wire.ping();
    }
    sessions.checkIfDue(client);
  }
}
