package dev.wardroom.room;

import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.socket.FeedRepairs;
import dev.wardroom.store.GameClocks;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.StoredGame;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps open rooms true to the database: news from other nodes, lost writes and spectator counts.
 */
@Singleton
@Startup
final class RoomUpkeep {
  private static final Duration COMPARE_EVERY = Duration.ofSeconds(2);

  private final Rooms rooms;
  private final GameRows rows;
  private final GameClocks clocks;

  RoomUpkeep(
      Rooms rooms,
      GameRows rows,
      GameClocks clocks,
      SpectatorCounts spectators,
      GameFeed feed,
      FeedRepairs repairs,
      Scheduler scheduler) {
    this.rooms = rooms;
    this.rows = rows;
    this.clocks = clocks;
    feed.onNotification(this::notified);
    feed.onDisconnect((client, game) -> rooms.drop(game, client));
    repairs.every(COMPARE_EVERY, "revisions", this::compareWithRows);
    scheduler.every(
        Duration.ofSeconds(1),
        "spectators",
        () -> spectators.sync().forEach(game -> rooms.ifOpen(game, Room::spectatorsChanged)));
  }

  private void notified(String line) {
    GameNews news = GameNews.parse(line);
    rooms.ifOpen(news.gameId(), room -> room.copy.hear(news));
  }

  /** A lost notification, or a write that a failover lost, goes unnoticed only until this runs. */
  private void compareWithRows() {
    Map<String, StoredGame> copies = new HashMap<>();
    rooms
        .byGame()
        .forEach(
            (id, room) -> {
              if (room.isNewborn()) {
                rooms.ifOpen(id, Room::stopWaitingForPlayers);
              }
              Optional.ofNullable(room.copy.known()).ifPresent(known -> copies.put(id, known));
            });
    if (!copies.isEmpty()) {
      Map<String, StoredGame.Summary> stored = rows.summaries(copies.keySet());
      Scheduler.forEach(copies.values(), copy -> tend(copy, stored.get(copy.game().id())));
    }
  }

  private void tend(StoredGame copy, StoredGame.@Nullable Summary row) {
    String id = copy.game().id();
    Room room = rooms.byGame().get(id);
    if (room != null && room.copy.isOutdatedBy(copy, row)) {
      rooms.ifOpen(id, entered -> entered.copy.reload());
    } else if (copy.clockHeld()) {
      // The write that starts its clock may have failed.
      rooms.ifOpen(id, Room::presenceChanged);
    } else if (CpuTurns.cannotPlay(copy.game())) {
      rooms.ifOpen(id, entered -> entered.decider.offerCpuTurnToOtherNodes());
    } else {
      clocks.cutIfTooLong(copy);
    }
  }
}
