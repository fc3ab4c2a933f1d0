package dev.wardroom.room;

import dev.wardroom.platform.Bus;
import dev.wardroom.platform.Chores;
import dev.wardroom.platform.Ids;
import dev.wardroom.presence.Heartbeat;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.Overdue;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** What rooms need done unasked: news from other nodes, overdue games, and spectator counts. */
@Singleton
@Startup
final class RoomUpkeep {
  private static final Duration COMPARE_EVERY = Duration.ofSeconds(2);
  private static final int MAX_OVERDUE_AT_ONCE = 200;

  private final Rooms rooms;
  private final GameRows rows;
  private final Overdue overdue;
  private final Heartbeat heartbeat;

  RoomUpkeep(
      Rooms rooms,
      GameRows rows,
      Overdue overdue,
      Heartbeat heartbeat,
      SpectatorCounts spectators,
      Bus bus,
      Chores chores) {
    this.rooms = rooms;
    this.rows = rows;
    this.overdue = overdue;
    this.heartbeat = heartbeat;
    bus.subscribe(Bus.Topic.GAME, this::hinted);
    bus.onGap(chores.every(COMPARE_EVERY, "revisions", this::compareRevisions)::wake);
    // Only a heartbeat can make a game overdue, so there is no use in looking between them.
    heartbeat.afterEachBeat(chores.every(Duration.ofMinutes(1), "sweeper", this::sweep)::wake);
    chores.every(
        Duration.ofSeconds(1),
        "spectators",
        () -> spectators.sync().forEach(game -> rooms.ifOpen(game, Room::spectatorsChanged)));
  }

  private void hinted(String line) {
    GameNews news = GameNews.parse(line);
    rooms.ifOpen(news.gameId(), room -> room.copy.hear(news));
  }

  /** A lost hint costs only the time until this runs. */
  private void compareRevisions() {
    rooms
        .byGame()
        .forEach(
            (id, room) -> {
              if (room.isNewborn()) {
                rooms.ifOpen(id, Room::stopWaitingForPlayers);
              }
            });
    List<String> ids = rooms.byGame().keySet().stream().filter(Ids::wellFormed).toList();
    if (ids.isEmpty()) {
      return;
    }
    rows.revisions(ids)
        .forEach(
            (id, revision) -> {
              Room room = rooms.byGame().get(id);
              if (room != null && room.copy.isBehind(revision)) {
                rooms.ifOpen(id, entered -> entered.copy.catchUp(revision));
              } else if (room != null && room.holdsClock()) {
                // The write that starts its clock may have failed.
                rooms.ifOpen(id, Room::presenceChanged);
              }
            });
  }

  private void sweep() {
    CompletableFuture.allOf(
            overdue.games(heartbeat.nodeId(), MAX_OVERDUE_AT_ONCE).stream()
                .map(rooms::expire)
                .toArray(CompletableFuture[]::new))
        .join();
  }
}
