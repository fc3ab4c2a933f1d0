package dev.wardroom.platform;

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
    CHAT
  }

  /** Sends one line, of at most a few thousand bytes, to every node but this one. */
  void publish(Topic topic, String line);

  void subscribe(Topic topic, Consumer<String> handler);

  /** Runs the action whenever this node may have missed messages. */
  void onGap(Runnable action);
}
