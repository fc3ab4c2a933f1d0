package dev.wardroom.platform.cluster;

import java.util.function.Consumer;

/**
 * Tells the other nodes that something has changed. A message is only a hint: it may be lost, and
 * the truth is in the database. Thread-safe; handlers must not block.
 */
public interface Bus {

  /** What a message is about. */
  enum Topic {
    GAME,
    MAIL,
    PRESENCE,
    CHAT,
    OFFER,
    NODE,
    CLOCK
  }

  /** Sends one line, of at most a few thousand bytes, to every node but this one. */
  void publish(Topic topic, String line);

  /** Whether another node may be listening. While none is, nothing is sent. */
  boolean hasPeers();

  /** Told every second whether the database shows another node. */
  void notePeers(boolean any);

  /** Tells the others that this node is there. It may have missed messages until now. */
  void announce();

  void subscribe(Topic topic, Consumer<String> handler);

  /** Runs the action whenever this node may have missed messages. */
  void onGap(Runnable action);
}
