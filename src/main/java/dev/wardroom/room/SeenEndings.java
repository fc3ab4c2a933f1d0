package dev.wardroom.room;

import dev.wardroom.socket.Client;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The last games whose end one socket was shown. If a failover undoes such an end, the socket is
 * told so. Thread-safe.
 */
final class SeenEndings {
  private static final int REMEMBERED = 8;

  private final Deque<String> games = new ArrayDeque<>(1);

  static SeenEndings of(Client client) {
    return client.attachment(SeenEndings.class, SeenEndings::new);
  }

  synchronized void add(String gameId) {
    if (games.size() == REMEMBERED) {
      games.removeFirst();
    }
    games.addLast(gameId);
  }

  /** Returns whether the game was among them. */
  synchronized boolean remove(String gameId) {
    return games.removeIf(gameId::equals);
  }
}
