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
 * The way into live games. A room opens when it is first needed, and closes when nobody here
 * follows it. Thread-safe, and never blocks.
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

  /** Completes with the game once the command's effect is committed, or fails with the refusal. */
  public CompletableFuture<Game> execute(String gameId, Command command, @Nullable Client sender) {
    return in(gameId, room -> room.decider.execute(command, sender));
  }

  /** Sends the viewer a fresh state, and from then on each event. */
  CompletableFuture<?> watch(String gameId, Client viewer) {
    // The read is outside the lane, so that a crowd of spectators does not hold up the shots.
    return holding(
        gameId,
        room -> room.read().thenCompose(read -> room.lane.submit(() -> room.admit(viewer, read))));
  }

  /** Like {@link #watch}, unless the viewer follows the game already. */
  CompletableFuture<?> resume(String gameId, Client viewer) {
    return in(gameId, room -> room.resume(viewer));
  }

  /** Like {@link #resume}, for a game that has just begun. */
  CompletableFuture<?> follow(String gameId, Client viewer) {
    return in(gameId, room -> room.follow(viewer));
  }

  /** A spectator stops watching. A player goes on following their own game. */
  CompletableFuture<?> unwatch(String gameId, Client viewer) {
    return in(gameId, room -> room.leave(viewer, false));
  }

  /** The viewer's socket has closed. */
  void drop(String gameId, Client viewer) {
    ifOpen(gameId, room -> room.leave(viewer, true));
  }

  /**
   * Keeps a game that this node has just committed, so that its players need not wait for a read.
   */
  void adopt(StoredGame first) {
    Failures.unattended(in(first.game().id(), room -> room.adopt(first)));
  }

  CompletableFuture<?> expire(String gameId) {
    return in(gameId, room -> room.expire());
  }

  /** A live view. */
  Map<String, Room> byGame() {
    return open;
  }

  void ifOpen(String gameId, Function<Room, CompletableFuture<?>> task) {
    if (open.containsKey(gameId)) {
      Failures.unattended(in(gameId, task::apply));
    }
  }

  private <T> CompletableFuture<T> in(String gameId, Function<Room, CompletableFuture<T>> task) {
    return holding(gameId, room -> room.lane.submit(() -> task.apply(room)));
  }

  /** Keeps the room open, and so hearing news, until the task is done. */
  private <T> CompletableFuture<T> holding(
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
