package dev.wardroom.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.wardroom.platform.concurrent.Lane;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.presence.Presence;
import dev.wardroom.rules.Status;
import dev.wardroom.socket.Client;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.GameStore;
import dev.wardroom.store.StoredGame;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One game on this node: its copy, the sockets that follow it, and what each step of the game sets
 * off. Not thread-safe: {@link Rooms} calls it in its lane.
 */
final class Room implements GameCopy.Listener {
  /** What every room works with. */
  @Singleton
  record Services(
      GameRows rows,
      GameStore store,
      Workers workers,
      GameFeed feed,
      Presence presence,
      SpectatorCounts spectators,
      GameJournal journal,
      CpuTurns cpuTurns,
      DatabaseClock clock) {}

  /** A row that was read outside the lane, and the copy as it was before that. */
  record Read(GameRows.WithPeople row, @Nullable StoredGame copyBefore) {}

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
    this.copy = new GameCopy(id, services, this);
    this.decider = new Decider(copy, services);
    this.audience = new Audience(id, services);
    this.presenceWatcher = () -> rooms.ifOpen(id, Room::presenceChanged);
  }

  CompletableFuture<?> adopt(StoredGame first) {
    newborn = true;
    copy.begin(first);
    return completedFuture(null);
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
  CompletableFuture<Read> read() {
    StoredGame before = copy.known();
    return services.workers().call(() -> new Read(services.rows().loadWithPeople(id), before));
  }

  CompletableFuture<Boolean> admit(Client viewer, Read read) {
    return copy.merge(read.row().stored(), read.copyBefore())
        .thenApply(
            stored -> {
              audience.admit(viewer, stored, read.row().people());
              return true;
            });
  }

  /**
   * A viewer that is here already is not sent the state again. If the game is gone, the viewer is
   * told so, and its other games go on.
   */
  CompletableFuture<?> resume(Client viewer) {
    boolean following = audience.includes(viewer);
    return (following
            ? copy.reload().thenApply(stored -> true)
            : read().thenCompose(read -> admit(viewer, read)))
        .exceptionallyCompose(
            failure ->
                copy.whyGone(failure)
                    .thenApply(
                        why -> {
                          if (!following) {
                            viewer.send(GameFrames.gone(id, why));
                          }
                          return false;
                        }));
  }

  /**
   * Like {@link #resume}, for a game that has just begun: nobody can know more of it than we do.
   */
  CompletableFuture<?> follow(Client viewer) {
    StoredGame known = copy.known();
    if (!newborn || known == null || audience.includes(viewer)) {
      return resume(viewer);
    }
    audience.admit(viewer, known, Map.of());
    return completedFuture(null);
  }

  CompletableFuture<?> leave(Client viewer, boolean evenIfSeated) {
    StoredGame known = copy.known();
    if (known == null) {
      return copy.reload(); // Only to say so if there is no such game.
    }
    if (evenIfSeated || known.game().seatOf(viewer.player().id()).isEmpty()) {
      audience.dismiss(viewer, known.game());
    }
    return completedFuture(null);
  }

  /** Ends the game if it is overdue. If it is the CPU that is late, the CPU is asked again. */
  CompletableFuture<?> expire() {
    return decider
        .expire()
        .thenRun(() -> Optional.ofNullable(copy.known()).ifPresent(this::promptCpu));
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
      unwatchPlayers(known);
    }
    return true;
  }

  @Override
  public void advanced(@Nullable StoredGame from, StoredGame to, @Nullable Client sender) {
    if (from == null || from.game().status() == Status.WAITING) {
      watchPlayers(to);
    }
    if (from != null) {
      audience.tell(from, to, sender);
    }
    carryOn(to);
  }

  @Override
  public void setBack(StoredGame from, StoredGame to) {
    services.journal().setBack(from.game(), "the database lacks some of its events");
    unwatchPlayers(from);
    watchPlayers(to);
    audience.tellSetBack(to);
    carryOn(to);
  }

  @Override
  public void lost(StoredGame last, Gone why) {
    if (why == Gone.SET_BACK) {
      services.journal().setBack(last.game(), "the database has no record of it");
    }
    newborn = false;
    unwatchPlayers(last);
    audience.tellGone(why);
  }

  private void carryOn(StoredGame stored) {
    if (stored.clockHeld()) {
      presenceWatcher.run();
    }
    promptCpu(stored);
  }

  private void promptCpu(StoredGame stored) {
    services.cpuTurns().playIfDue(stored.game(), shot -> rooms.execute(id, shot, null));
  }

  private void watchPlayers(StoredGame stored) {
    stored.game().peopleIds().forEach(player -> services.presence().watch(player, presenceWatcher));
  }

  private void unwatchPlayers(StoredGame stored) {
    stored
        .game()
        .peopleIds()
        .forEach(player -> services.presence().unwatch(player, presenceWatcher));
  }
}
