package dev.wardroom.platform;

import dev.wardroom.rules.Player;

/** One open socket, as the features below it see it. Thread-safe. */
public interface Recipient {
  Player player();

  /** Never blocks. Frames leave in the order of the calls. */
  void send(Frame frame);
}
