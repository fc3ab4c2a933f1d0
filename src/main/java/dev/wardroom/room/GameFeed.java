package dev.wardroom.room;

import dev.wardroom.platform.cluster.Bus;
import dev.wardroom.socket.Feed;
import jakarta.inject.Singleton;

/**
 * The sockets on this node that follow each game, by the game's id. Only {@link Audience} changes
 * who they are.
 */
@Singleton
final class GameFeed extends Feed {
  GameFeed(Bus bus) {
    super("GAME", "games", bus);
  }
}
