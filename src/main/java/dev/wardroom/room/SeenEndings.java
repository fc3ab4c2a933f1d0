package dev.wardroom.room;

import dev.wardroom.socket.Client;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Remembers the last few games that one socket saw end, so that it can be told if a failover undoes
 * an ending. Thread-safe.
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
