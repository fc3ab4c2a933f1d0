package dev.wardroom.store;

import dev.wardroom.rules.Game;
import java.util.List;

/**
 * Both seats of these games are now filled. Observers run in that transaction, with the players
 * locked, and may throw to prevent the start.
 */
public record GamesStarted(List<StoredGame> stored) {
  public List<Game> games() {
    return stored.stream().map(StoredGame::game).toList();
  }
}
