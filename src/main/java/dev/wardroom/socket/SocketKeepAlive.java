package dev.wardroom.socket;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.platform.cluster.Bus;
import dev.wardroom.platform.concurrent.HandoffBatch;
import dev.wardroom.platform.jobs.Housekeeping;
import dev.wardroom.presence.Heartbeat;
import dev.wardroom.socket.netty.CloseCode;
import dev.wardroom.socket.netty.NettySocket;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Pings idle sockets, drops dead ones, and triggers the session checks that are due. */
@Singleton
final class SocketKeepAlive {
  private static final Duration PING_AFTER = Duration.ofSeconds(7);

  /** Long enough for three pings, and shorter than the default turn time. */
  private static final Duration MAX_SILENCE = Duration.ofSeconds(22);

  /**
   * How long this node keeps its sockets without the database. If the other nodes can still reach
   * it, they give this node's players 40 s, so the players must reconnect elsewhere before then.
   */
  private static final Duration MAX_WITHOUT_DATABASE = Duration.ofSeconds(25);

  /** A longer gap between two inspections means that this process was paused. */
  private static final Duration PAUSE = Duration.ofMillis(2500);

  private final Bus bus;
  private final Clients clients;
  private final SessionMonitor sessions;

  private final Heartbeat heartbeat;
  private long inspectedAt = System.nanoTime();
  private long awakeSince = inspectedAt;

  SocketKeepAlive(Clients clients, SessionMonitor sessions, Heartbeat heartbeat, Bus bus) {
    this.bus = bus;
    this.clients = clients;
    this.sessions = sessions;
    this.heartbeat = heartbeat;
  }

  /** How long this process has run since it was last paused, as by a laptop's sleep. */
  private Duration awakeFor() {
    long now = System.nanoTime();
    if (now - inspectedAt > PAUSE.toNanos()) {
      awakeSince = now;
    }
    inspectedAt = now;
    return Duration.ofNanos(now - awakeSince);
  }

  @Scheduled(identity = "sockets", every = "1s", concurrentExecution = SKIP)
  @Housekeeping
  void inspectAll() {
    boolean hasTriedDatabase = awakeFor().compareTo(PAUSE.multipliedBy(2)) > 0;

    if (bus.hasPeers()
        && heartbeat.silentFor().compareTo(MAX_WITHOUT_DATABASE) > 0
        && hasTriedDatabase) {
      clients.all().forEach(client -> client.socket.close(CloseCode.UNAVAILABLE));
    }
    HandoffBatch.around(() -> clients.all().forEach(this::inspect));
  }

  private void inspect(Client client) {
    NettySocket socket = client.socket;
    Duration silence = socket.silentFor();
    // A client's silence does not count while this process was paused.
    if (silence.compareTo(MAX_SILENCE) > 0 && awakeFor().compareTo(MAX_SILENCE) > 0) {
      socket.abort();
    }
    // A socket with traffic in both directions needs no ping, since we and any proxy can see that
    // it is alive.
    if (socket.sinceLastSent().compareTo(PING_AFTER) > 0
        || (silence.compareTo(PING_AFTER) > 0
            && socket.sinceLastPing().compareTo(PING_AFTER) > 0)) {
      socket.ping();
    }
    sessions.checkIfDue(client);
  }
}
