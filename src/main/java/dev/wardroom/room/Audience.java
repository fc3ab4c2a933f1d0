package dev.wardroom.room;

import dev.wardroom.platform.Frame;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Status;
import dev.wardroom.socket.Client;
import dev.wardroom.store.StoredGame;
import dev.wardroom.store.TimeOuts;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The sockets on this node that follow one game, and the state last sent to them. Used only in its
 * room's queue.
 */
final class Audience {
  private final Map<String, Integer> socketsByPlayer = new HashMap<>(4);
  private final Set<Seat> connected = EnumSet.noneOf(Seat.class);
  private final String gameId;
  private final GameFeed feed;
  private final Room.Services services;
  private Map<String, Player> names = Map.of();
  private List<String> seatedIds = List.of();
  private int spectatorsSent;

  Audience(String gameId, Room.Services services) {
    this.gameId = gameId;
    this.feed = services.feed();
    this.services = services;
  }

  boolean isEmpty() {
    return socketsByPlayer.isEmpty();
  }

  boolean includes(Client viewer) {
    return feed.includes(viewer, gameId);
  }

  boolean bothConnected() {
    return connected.size() == Seat.BOTH.size();
  }

  void add(Client viewer, StoredGame stored, Map<String, Player> currentNames) {
    names = currentNames;
    sendPresence(stored.game());
    if (stored.game().status() == Status.ENDED) {
      sendState(viewer, stored, false);
      SeenEndings.of(viewer).add(gameId);
      return;
    }
    if (isEmpty()) {
      spectatorsSent = services.spectators().total(gameId);
    }
    if (feed.join(viewer, gameId)) {
      socketsByPlayer.merge(viewer.player().id(), 1, Integer::sum);
    }
    countSpectators(stored.game());
    sendState(viewer, stored, SeenEndings.of(viewer).remove(gameId));
  }

  void remove(Client viewer, Game game) {
    if (feed.leave(viewer, gameId)) {
      socketsByPlayer.computeIfPresent(
          viewer.player().id(), (id, count) -> count == 1 ? null : count - 1);
    }
    countSpectators(game);
  }

  /**
   * Sends everything that changed between two revisions. {@code sender} is the socket whose command
   * caused it, if known.
   */
  void sendChanges(StoredGame before, StoredGame after, @Nullable Client sender) {
    if (isEmpty()) {
      return;
    }
    long now = services.clock().millis();
    Game game = before.game();
    List<Event> events = after.game().eventsAfter(game.version());
    for (Event event : events) {
      boolean last = game.version() + 1 == after.game().version();
      game = last ? after.game() : game.apply(event);
      List<Seat> timedOut = event instanceof Event.Ended ? TimeOuts.lateSeats(after) : List.of();
      broadcast(GameFrames.event(game, event, last ? after.remainingMs(now) : null, timedOut));
    }
    if (events.isEmpty()) {
      broadcast(GameFrames.clock(after, now));
    } else if (before.game().status() != Status.PLAYING) {
      resendState(before.game(), after, sender);
    }
    releaseAllIfEnded(game);
  }

  /** Sends every viewer a full state, because a failover has undone events that they saw. */
  void sendSetBack(StoredGame stored) {
    sendPresence(stored.game());
    countSpectators(stored.game());
    viewers().forEach(viewer -> sendState(viewer, stored, true));
    releaseAllIfEnded(stored.game());
  }

  void sendGone(GoneReason reason) {
    broadcast(GameFrames.gone(gameId, reason));
    clear();
  }

  private void releaseAllIfEnded(Game game) {
    if (game.status() == Status.ENDED) {
      viewers().forEach(viewer -> SeenEndings.of(viewer).add(gameId));
      clear();
    }
  }

  private void clear() {
    viewers().forEach(viewer -> feed.leave(viewer, gameId));
    socketsByPlayer.clear();
    services.spectators().setHere(gameId, 0);
  }

  /**
   * Sends a full state where events are not enough: the final terms once both seats are filled, and
   * a player's fleet to their other devices.
   */
  private void resendState(Game before, StoredGame after, @Nullable Client sender) {
    Game game = after.game();
    boolean filled = game.isFilled(Seat.VISITOR) && !before.isFilled(Seat.VISITOR);
    if (filled) {
      sendPresence(game);
      countSpectators(game);
    }
    for (Client viewer : viewers()) {
      boolean placed =
          seatOf(viewer, game)
              .filter(seat -> game.hasPlaced(seat) && !before.hasPlaced(seat))
              .isPresent();
      if (filled || (placed && !viewer.equals(sender))) {
        sendState(viewer, after, false);
      }
    }
  }

  void sendPresence(Game game) {
    for (Seat seat : Seat.BOTH) {
      boolean online =
          game.isFilled(seat)
              && (game.isCpu(seat) || services.presence().seemsOnline(game.player(seat).id()));
      if (online ? connected.add(seat) : connected.remove(seat)) {
        broadcast(GameFrames.presence(gameId, seat, online));
      }
    }
  }

  void sendSpectatorCount() {
    int total = services.spectators().total(gameId);
    if (total != spectatorsSent) {
      spectatorsSent = total;
      broadcast(GameFrames.spectators(gameId, total));
    }
  }

  private void countSpectators(Game game) {
    seatedIds = game.peopleIds();
    long seated = seatedIds.stream().filter(socketsByPlayer::containsKey).count();
    services.spectators().setHere(gameId, socketsByPlayer.size() - (int) seated);
  }

  private void sendState(Client viewer, StoredGame stored, boolean setBack) {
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

  private static Optional<Seat> seatOf(Client viewer, Game game) {
    return game.seatOf(viewer.player().id());
  }

  private Set<Client> viewers() {
    return feed.members(gameId);
  }

  /** Sends to the players first, so that a crowd of spectators costs them no time. */
  private void broadcast(Frame frame) {
    if (socketsByPlayer.size() <= Seat.BOTH.size()) {
      feed.send(gameId, frame);
      return;
    }
    for (Client viewer : viewers()) {
      if (seatedIds.contains(viewer.player().id())) {
        viewer.send(frame);
      }
    }
    for (Client viewer : viewers()) {
      if (!seatedIds.contains(viewer.player().id())) {
        viewer.send(frame);
      }
    }
  }
}
