package dev.wardroom.store;

import dev.wardroom.rules.Game;
import java.util.List;

/** These games have ended. Observers run in that transaction, with the players locked. */
public record GamesEnded(List<StoredGame> stored) {
  public List<Game> games() {
    return stored.stream().map(StoredGame::game).toList();
  }
}
