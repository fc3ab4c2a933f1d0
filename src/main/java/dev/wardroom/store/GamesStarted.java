package dev.wardroom.store;

import dev.wardroom.rules.Game;
import java.util.List;

/**
 * These games' second seats have filled. Observers run in that transaction, with the players
 * locked, and may refuse.
 */
public record GamesStarted(List<StoredGame> stored) {
  public List<Game> games() {
    return stored.stream().map(StoredGame::game).toList();
  }
}
