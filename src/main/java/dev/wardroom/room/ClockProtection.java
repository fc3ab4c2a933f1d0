package dev.wardroom.room;

import dev.wardroom.presence.Backlog;
import dev.wardroom.presence.Heartbeat;
import dev.wardroom.socket.Client;
import dev.wardroom.socket.Clients;
import dev.wardroom.socket.PlayerTurnedAway;
import dev.wardroom.socket.SessionTurnedAway;
import dev.wardroom.store.ClockHolds;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Keeps a player from losing on time while it is this node that has yet to serve them. */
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

  /** For a shot or a fleet that the server failed to take. */
  void moveRefused(Client client, String gameId) {
    if (feed.includes(client, gameId)) {
      holds.holdGame(client.player().id(), gameId);
    }
  }

  void socketClosed(@Observes PlayerTurnedAway event) {
    holds.holdAllGames(event.playerId());
  }

  void handshakeRefused(@Observes SessionTurnedAway event) {
    holds.holdGamesOfSession(event.tokenHash());
  }
}
