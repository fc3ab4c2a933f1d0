package dev.wardroom.room;

import dev.wardroom.platform.Recipient;

/** A socket that follows games. */
public interface Viewer extends Recipient {
  /** Told when it no longer follows a game. Must not block. */
  void released(String gameId);

  /** Told when it has been shown a game's end. */
  void sawEnd(String gameId);

  /** Whether it has lately been shown the end of this game, which is going on after all. */
  boolean takeBackEnd(String gameId);
}
