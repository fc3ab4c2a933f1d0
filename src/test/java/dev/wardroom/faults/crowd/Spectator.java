package dev.wardroom.faults.crowd;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.User;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A client that watches somebody's game to its end, and then another, and reads the lobby's chat.
 */
final class Spectator {
  final Link link;

  private final Stage stage;
  private final List<Player> players;
  private final Random random;
  private String game;
  private boolean inChat;

  Spectator(Stage stage, User user, List<Player> players, Random random) {
    this.stage = stage;
    this.players = players;
    this.random = random;
    this.link = new Link(stage, Identity.of(user), random, this::read);
  }

  void tick(long now) {
    if (!link.tick(now)) {
      return;
    }
    if (game != null && !link.follows(game)) {
      link.watch(game, gone -> game = null);
    } else if (!inChat) {
      link.ask(Map.of("type", "chat.join"), answer -> inChat = answer.isOk());
    } else if (game == null && !stage.finishing) {
      game =
          players
              .get(random.nextInt(players.size()))
              .game()
              .filter(id -> !link.follows(id))
              .orElse(null);
    }
  }

  boolean isIdle() {
    return game == null;
  }

  private void read(JsonNode frame) {
    String type = frame.get("type").asText();
    inChat &= !type.equals("hello");
    boolean ended =
        type.equals("game.gone")
            || frame.path("status").asText().equals("ended")
            || frame.path("event").path("kind").asText().equals("ended");
    if (ended && frame.get("game").asText().equals(game)) {
      game = null;
    }
  }

  @Override
  public String toString() {
    return link + ", watching " + game;
  }
}
