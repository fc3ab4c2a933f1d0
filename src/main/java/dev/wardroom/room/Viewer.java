package dev.wardroom.room;

import dev.wardroom.platform.Recipient;

/** A socket that follows games. */
public interface Viewer extends Recipient {
  /** Told when it no longer follows a game. Must not block. */
  void released(String gameId);
}
