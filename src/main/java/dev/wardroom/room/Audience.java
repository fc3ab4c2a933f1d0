package dev.wardroom.room;

import dev.wardroom.platform.Frame;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Status;
import dev.wardroom.store.StoredGame;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The sockets on this node that follow one game, and what they have been told. Used only in its
 * room's lane.
 */
final class Audience {
  private final Set<Viewer> viewers = new LinkedHashSet<>(4);
  private final Map<String, Integer> socketsByPlayer = new HashMap<>(4);
  private final Set<Seat> connected = EnumSet.noneOf(Seat.class);
  private final String gameId;
  private final Room.Services services;
  private Map<String, Player> names = Map.of();
  private int spectatorsTold;

  Audience(String gameId, Room.Services services) {
    this.gameId = gameId;
    this.services = services;
  }

  boolean isEmpty() {
    return viewers.isEmpty();
  }

  boolean includes(Viewer viewer) {
    return viewers.contains(viewer);
  }

  boolean bothConnected() {
    return connected.size() == Seat.BOTH.size();
  }

  void admit(Viewer viewer, StoredGame stored, Map<String, Player> presentNames) {
    names = presentNames;
    tellPresence(stored.game());
    if (stored.game().status() == Status.ENDED) {
      sendState(viewer, stored, false);
      release(viewer);
      return;
    }
    if (viewers.isEmpty()) {
      spectatorsTold = services.spectators().total(gameId);
    }
    if (viewers.add(viewer)) {
      socketsByPlayer.merge(viewer.player().id(), 1, Integer::sum);
    }
    countSpectators(stored.game());
    sendState(viewer, stored, viewer.takeBackEnd(gameId));
  }

  void dismiss(Viewer viewer, Game game) {
    if (viewers.remove(viewer)) {
      socketsByPlayer.computeIfPresent(
          viewer.player().id(), (id, count) -> count == 1 ? null : count - 1);
    }
    viewer.released(gameId);
    countSpectators(game);
  }

  /**
   * Tells of everything between two revisions. {@code sender} sent the command, if that is known.
   */
  void tell(StoredGame before, StoredGame after, @Nullable Viewer sender) {
    if (viewers.isEmpty()) {
      return;
    }
    long now = services.clock().millis();
    Game game = before.game();
    List<Event> events = after.game().eventsAfter(game.version());
    for (Event event : events) {
      boolean last = game.version() + 1 == after.game().version();
      game = last ? after.game() : game.apply(event);
      broadcast(GameFrames.event(game, event, last ? after.remainingMs(now) : null));
    }
    if (events.isEmpty()) {
      broadcast(GameFrames.clock(after, now));
    } else if (before.game().status() != Status.PLAYING) {
      restate(before.game(), after, sender);
    }
    releaseAllIfEnded(game);
  }

  /** Replaces all that the viewers know, since some of it is no longer so. */
  void tellSetBack(StoredGame stored) {
    tellPresence(stored.game());
    countSpectators(stored.game());
    viewers.forEach(viewer -> sendState(viewer, stored, true));
    releaseAllIfEnded(stored.game());
  }

  void tellGone(Gone why) {
    viewers.forEach(viewer -> turnAway(viewer, why));
    clear();
  }

  void turnAway(Viewer viewer, Gone why) {
    viewer.send(GameFrames.gone(gameId, why));
    viewer.released(gameId);
  }

  private void releaseAllIfEnded(Game game) {
    if (game.status() == Status.ENDED) {
      viewers.forEach(this::release);
      clear();
    }
  }

  private void release(Viewer viewer) {
    viewer.sawEnd(gameId);
    viewer.released(gameId);
  }

  private void clear() {
    viewers.clear();
    socketsByPlayer.clear();
    services.spectators().setHere(gameId, 0);
  }

  /** Events cannot carry the settled terms, or a player's own fleet to their other devices. */
  private void restate(Game before, StoredGame after, @Nullable Viewer sender) {
    Game game = after.game();
    boolean filled = game.isFilled(Seat.VISITOR) && !before.isFilled(Seat.VISITOR);
    if (filled) {
      tellPresence(game);
      countSpectators(game);
    }
    for (Viewer viewer : viewers) {
      boolean placed =
          seatOf(viewer, game)
              .filter(seat -> game.hasPlaced(seat) && !before.hasPlaced(seat))
              .isPresent();
      if (filled || (placed && !viewer.equals(sender))) {
        sendState(viewer, after, false);
      }
    }
  }

  void tellPresence(Game game) {
    for (Seat seat : Seat.BOTH) {
      boolean there =
          game.isFilled(seat)
              && (game.isCpu(seat) || services.presence().seemsOnline(game.player(seat).id()));
      if (there ? connected.add(seat) : connected.remove(seat)) {
        broadcast(GameFrames.presence(gameId, seat, there));
      }
    }
  }

  void tellSpectatorCount() {
    int total = services.spectators().total(gameId);
    if (total != spectatorsTold) {
      spectatorsTold = total;
      broadcast(GameFrames.spectators(gameId, total));
    }
  }

  private void countSpectators(Game game) {
    long seated = game.peopleIds().stream().filter(socketsByPlayer::containsKey).count();
    services.spectators().setHere(gameId, socketsByPlayer.size() - (int) seated);
  }

  private void sendState(Viewer viewer, StoredGame stored, boolean setBack) {
    viewer.send(
        GameFrames.state(
            stored,
            seatOf(viewer, stored.game()).orElse(null),
            names,
            connected,
            services.spectators().total(gameId),
            setBack,
            services.clock().millis()));
  }

  private static Optional<Seat> seatOf(Viewer viewer, Game game) {
    return game.seatOf(viewer.player().id());
  }

  private void broadcast(Frame frame) {
    for (Viewer viewer : viewers) {
      viewer.send(frame);
    }
  }
}
