package dev.wardroom.faults.crowd;

import dev.wardroom.faults.check.History;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.WebSocketClient;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** What all clients share. Like them, it is used only on the crowd's one thread. */
final class Stage {
  /** Short enough that an outage would cost games, if the server did not give the time back. */
  static final int TURN_SECONDS = 10;

  private static final long DOWN_FOR_MS = 250;

  final History history = new History();
  final WebSocketClient sockets;
  final HttpClient http;
  final List<Integer> ports;

  /** By player id. */
  final Map<String, Traffic> traffic = new HashMap<>();

  private final int meanThinkingMs;
  private final Map<Integer, Long> foundDownAt = new HashMap<>();

  /** Shots acknowledged, not counting repeats. */
  long moves;

  /** When the latest of them was first sent. */
  long lastMoveSentAt;

  /** Moves answered with {@code try-again} or {@code outcome-unknown}. */
  long movesPutOff;

  /** Sockets that a node closed because it could not serve them. */
  long socketsPutOff;

  /** How many players have yet to walk out because the run asks for it. */
  int walkOutsWanted;

  /** A registration or a login is under way. */
  boolean hashing;

  /** No new games start, and those under way are brought to an end. */
  boolean finishing;

  private int lastNumber;

  Stage(WebSocketClient sockets, HttpClient http, List<Integer> ports, int meanThinkingMs) {
    this.sockets = sockets;
    this.http = http;
    this.ports = ports;
    this.meanThinkingMs = meanThinkingMs;
  }

  /** For names and texts that must not occur twice. */
  int nextNumber() {
    return ++lastNumber;
  }

  void foundDown(int node) {
    foundDownAt.put(node, System.currentTimeMillis());
  }

  /** A thousand clients that each tried a closed port would take a core from the starting nodes. */
  boolean isKnownDown(int node, long now) {
    return now - foundDownAt.getOrDefault(node, 0L) < DOWN_FOR_MS;
  }

  int thinkingMs(Random random) {
    return meanThinkingMs / 2 + random.nextInt(meanThinkingMs + 1);
  }
}
