package dev.wardroom.room;

import dev.wardroom.platform.Meters;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Game;
import dev.wardroom.socket.Client;
import dev.wardroom.store.StoredGame;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The entry point for acting on live games. A room opens when first needed, and closes when no
 * socket on this node follows it. Thread-safe, and never blocks.
 */
@Singleton
public final class Rooms {

  private final ConcurrentMap<String, Room> open = new ConcurrentHashMap<>();
  private final Room.Services services;

  Rooms(Room.Services services) {
    this.services = services;

    Meters.gauge("games", "Games that this node holds in memory", open::size);
  }

  boolean holds(String gameId) {
    return open.containsKey(gameId);
  }

  int count() {
    return open.size();
  }

  /**
   * Completes with the game once the command's result is committed, or fails with a {@code
   * Problem}.
   */
  public CompletableFuture<Game> execute(String gameId, Command command, @Nullable Client sender) {
    return enqueue(gameId, room -> room.decider.execute(command, sender));
  }

  /** Sends the viewer a fresh state, and from then on each event. */
  CompletableFuture<?> watch(String gameId, Client viewer) {
    // The read happens outside the room's queue, so that a crowd of spectators does not delay
    // shots.
    return withRoom(
        gameId,
        room -> room.read().thenCompose(read -> room.queue.submit(() -> room.admit(viewer, read))));
  }

  /** Like {@link #watch}, unless the viewer follows the game already. */
  CompletableFuture<?> resume(String gameId, Client viewer) {
    return enqueue(gameId, room -> room.resume(viewer));
  }

  /** Like {@link #resume}, for a game that has just begun. */
  CompletableFuture<?> follow(String gameId, Client viewer) {
    return enqueue(gameId, room -> room.follow(viewer));
  }

  /** Removes a spectator. A player keeps following their own game. */
  CompletableFuture<?> unwatch(String gameId, Client viewer) {
    return enqueue(gameId, room -> room.leave(viewer, false));
  }

  /** Removes a viewer whose socket has closed. */
  void drop(String gameId, Client viewer) {
    ifOpen(gameId, room -> room.leave(viewer, true));
  }

  /**
   * Opens a room for a game that this node has just committed, so that its players need not wait
   * for a read.
   */
  void adopt(StoredGame first) {
    Failures.fireAndForget(enqueue(first.game().id(), room -> room.adopt(first)));
  }

  CompletableFuture<?> expire(String gameId) {
    return enqueue(gameId, room -> room.expire());
  }

  /** Returns a live view of the open rooms. */
  Map<String, Room> byGame() {
    return open;
  }

  void ifOpen(String gameId, Function<Room, CompletableFuture<?>> task) {
    if (open.containsKey(gameId)) {
      Failures.fireAndForget(enqueue(gameId, task::apply));
    }
  }

  private <T> CompletableFuture<T> enqueue(
      String gameId, Function<Room, CompletableFuture<T>> task) {
    return withRoom(gameId, room -> room.queue.submit(() -> task.apply(room)));
  }

  /** Keeps the room open until the task is done, so that it misses no notification meanwhile. */
  private <T> CompletableFuture<T> withRoom(
      String gameId, Function<Room, CompletableFuture<T>> task) {
    Room room =
        open.compute(
            gameId,
            (id, present) -> {
              Room entered = present == null ? new Room(id, this, services) : present;
              entered.tasks++;
              return entered;
            });
    return task.apply(room)
        .whenComplete(
            (result, failure) ->
                open.compute(
                    gameId,
                    (id, present) -> --room.tasks == 0 && room.closeIfEmpty() ? null : room));
  }
}
