package dev.wardroom.socket;

import static java.util.Objects.requireNonNull;

import dev.wardroom.account.session.Session;
import dev.wardroom.chat.Channel;
import dev.wardroom.platform.Frame;
import dev.wardroom.platform.concurrent.Lane;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.room.Viewer;
import dev.wardroom.rules.Player;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/**
 * One open socket and what it follows. Its commands and its mail share a lane, so each sees the
 * effects of those before it. Thread-safe.
 */
final class Client implements Viewer {
  private static final int MAX_WATCHED = 50;
  private static final int ENDINGS_REMEMBERED = 8;

  final Wire wire;
  final Lane lane = new Lane();
  final String address;

  /** What this player's invitation links start with. */
  final String linkBase;

  final Set<String> games = ConcurrentHashMap.newKeySet(2);

  /** By game, and the lobby's under none. Used only in the lane. */
  final Map<Optional<String>, Channel> channels = new HashMap<>(2);

  private final AtomicReference<Session> session;
  private final Deque<String> lastEnded = new ArrayDeque<>(1);

  Client(Wire wire, Session session, String address, String linkBase) {
    this.address = address;
    this.wire = wire;
    this.session = new AtomicReference<>(session);
    this.linkBase = linkBase;
  }

  Session session() {
    return requireNonNull(session.get());
  }

  /** Does nothing if the session is no longer {@code checked}, as after a renewal. */
  void update(Session checked, Session latest) {
    if (session.compareAndSet(checked, latest)) {
      announceIfChanged(checked);
    }
  }

  void renew(Session latest) {
    announceIfChanged(session.getAndSet(latest));
  }

  private void announceIfChanged(Session before) {
    if (!before.player().equals(player())) {
      send(Frame.of("player.updated", Map.of("player", player())));
    }
  }

  @Override
  public Player player() {
    return session().player();
  }

  @Override
  public void send(Frame frame) {
    wire.send(frame);
  }

  @Override
  public void released(String gameId) {
    games.remove(gameId);
  }

  @Override
  public synchronized void sawEnd(String gameId) {
    if (lastEnded.size() == ENDINGS_REMEMBERED) {
      lastEnded.removeFirst();
    }
    lastEnded.addLast(gameId);
  }

  @Override
  public synchronized boolean takeBackEnd(String gameId) {
    return lastEnded.removeIf(gameId::equals);
  }

  /** Notes the game for as long as {@code joining} leaves this socket following it. */
  CompletableFuture<?> track(String gameId, Supplier<CompletableFuture<?>> joining) {
    boolean added = games.add(gameId);
    return joining
        .get()
        .whenComplete(
            (joined, failure) -> {
              if (failure != null && added) {
                games.remove(gameId);
              }
            });
  }

  static <T> void checkSpaceIn(Set<T> subscriptions, T wanted, String what) {
    if (subscriptions.size() >= MAX_WATCHED && !subscriptions.contains(wanted)) {
      throw new Problem(
          ErrorCode.TOO_MANY, "A socket can follow at most " + MAX_WATCHED + " " + what + ".");
    }
  }
}
