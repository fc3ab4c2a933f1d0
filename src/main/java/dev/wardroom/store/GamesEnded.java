package dev.wardroom.store;

import dev.wardroom.rules.Game;
import java.util.List;
import java.util.Map;

/**
 * These games have ended. Observers run in that transaction, with the players locked.
 *
 * @param endedBy by game id, the player whose command ended it. A game's log does not say who
 *     aborted it
 */
public record GamesEnded(List<StoredGame> stored, Map<String, String> endedBy) {
  public List<Game> games() {
    return stored.stream().map(StoredGame::game).toList();
  }
}
