package dev.wardroom.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.wardroom.platform.Bus;
import dev.wardroom.platform.Lane;
import dev.wardroom.platform.Workers;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.presence.Presence;
import dev.wardroom.rules.Status;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.GameStore;
import dev.wardroom.store.StoredGame;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One game on this node: its copy, the sockets that follow it, and what each step of the game sets
 * off. Not thread-safe: {@link Rooms} calls it in its lane.
 */
final class Room {
  /** What every room works with. */
  @Singleton
  record Services(
      GameRows rows,
      GameStore store,
      Workers workers,
      Bus bus,
      Presence presence,
      SpectatorCounts spectators,
      CpuTurns cpuTurns,
      DatabaseClock clock) {}

  final Lane lane = new Lane();
  final GameCopy copy;
  final Decider decider;

  /** How many tasks need the room to stay open. Guarded by the map in {@link Rooms}. */
  int tasks;

  private final String id;
  private final Rooms rooms;
  private final Services services;
  private final Audience audience;
  private final Runnable presenceWatcher;

  /** Whether this node has only just made the game, and keeps it for its players' sockets. */
  private volatile boolean newborn;

  Room(String id, Rooms rooms, Services services) {
    this.id = id;
    this.rooms = rooms;
    this.services = services;
    this.copy = new GameCopy(id, services, this::advanced);
    this.decider = new Decider(copy, services);
    this.audience = new Audience(id, services);
    this.presenceWatcher = () -> rooms.ifOpen(id, Room::presenceChanged);
  }

  CompletableFuture<?> adopt(StoredGame first) {
    newborn = true;
    return completedFuture(copy.accept(first));
  }

  /** Safe to call outside the lane. */
  boolean isNewborn() {
    return newborn;
  }

  CompletableFuture<?> stopWaitingForPlayers() {
    newborn = false;
    return completedFuture(null);
  }

  /** Safe to call outside the lane. */
  CompletableFuture<GameRows.WithPeople> read() {
    return services.workers().call(() -> services.rows().loadWithPeople(id));
  }

  CompletableFuture<?> admit(Viewer viewer, GameRows.WithPeople read) {
    audience.admit(viewer, copy.accept(read.stored()), read.people());
    return completedFuture(null);
  }

  /** A viewer that is here already is not sent the state again. */
  CompletableFuture<?> resume(Viewer viewer) {
    return audience.includes(viewer)
        ? copy.reload()
        : read().thenCompose(read -> admit(viewer, read));
  }

  /**
   * Like {@link #resume}, for a game that has just begun: nobody can know more of it than we do.
   */
  CompletableFuture<?> follow(Viewer viewer) {
    StoredGame known = copy.known();
    if (!newborn || known == null || audience.includes(viewer)) {
      return resume(viewer);
    }
    audience.admit(viewer, known, Map.of());
    return completedFuture(null);
  }

  CompletableFuture<?> leave(Viewer viewer, boolean evenIfSeated) {
    StoredGame known = copy.known();
    if (known == null) {
      return copy.reload(); // Only to say so if there is no such game.
    }
    if (evenIfSeated || known.game().seatOf(viewer.player().id()).isEmpty()) {
      audience.dismiss(viewer, known.game());
    }
    return completedFuture(null);
  }

  /** Safe to call outside the lane. */
  boolean holdsClock() {
    StoredGame known = copy.known();
    return known != null && known.clockHeld();
  }

  CompletableFuture<?> presenceChanged() {
    StoredGame known = copy.known();
    if (known == null) {
      return completedFuture(null);
    }
    audience.tellPresence(known.game());
    return known.clockHeld() && audience.bothConnected()
        ? copy.commit(known, known.startingClock(services.clock().millis()), null)
        : completedFuture(null);
  }

  CompletableFuture<?> spectatorsChanged() {
    audience.tellSpectatorCount();
    return completedFuture(null);
  }

  /** Lets go of the game if nobody here follows it. */
  boolean closeIfEmpty() {
    if (newborn || !audience.isEmpty()) {
      return false;
    }
    StoredGame known = copy.known();
    if (known != null) {
      known
          .game()
          .peopleIds()
          .forEach(player -> services.presence().unwatch(player, presenceWatcher));
    }
    return true;
  }

  private void advanced(@Nullable StoredGame from, StoredGame to, @Nullable Viewer sender) {
    if (from == null || from.game().status() == Status.WAITING) {
      to.game().people().forEach(player -> services.presence().watch(player.id(), presenceWatcher));
    }
    if (from != null) {
      audience.tell(from, to, sender);
    }
    if (to.clockHeld()) {
      presenceWatcher.run();
    }
    services.cpuTurns().playIfDue(to.game(), shot -> rooms.execute(id, shot, null));
  }
}
