package dev.wardroom.room;

import dev.wardroom.presence.Backlog;
import dev.wardroom.presence.Heartbeat;
import dev.wardroom.socket.BriefingFailed;
import dev.wardroom.socket.Client;
import dev.wardroom.socket.Clients;
import dev.wardroom.socket.HandshakeFailed;
import dev.wardroom.store.ClockHolds;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Keeps a player from losing on time while this node is slow or failing to serve them. */
@Singleton
@Startup
final class ClockProtection {
  private final ClockHolds holds;
  private final GameFeed feed;

  ClockProtection(ClockHolds holds, GameFeed feed, Heartbeat heartbeat, Clients clients) {
    this.holds = holds;
    this.feed = feed;
    // The wait is read first: a refused command adds its hold before it stops counting as waiting.
    heartbeat.reportBacklogBy(() -> new Backlog(clients.longestWait(), holds.pending()));
  }

  /** Holds the clock after the server failed to accept a shot or a fleet. */
  void moveRefused(Client client, String gameId) {
    if (feed.includes(client, gameId)) {
      holds.holdGame(client.player().id(), gameId);
    }
  }

  void socketClosed(@Observes BriefingFailed event) {
    holds.holdAllGames(event.playerId());
  }

  void handshakeRefused(@Observes HandshakeFailed event) {
    holds.holdGamesOfSession(event.tokenHash());
  }
}
