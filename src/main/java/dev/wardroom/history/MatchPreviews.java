package dev.wardroom.history;

import dev.wardroom.account.Players;
import dev.wardroom.platform.http.LinkPreviews;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.StoredGame;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Describes a link to a public game that is under way or over. */
@Singleton
final class MatchPreviews implements LinkPreviews {
  private final GameRows games;
  private final Players players;

  MatchPreviews(GameRows games, Players players) {
    this.games = games;
    this.players = players;
  }

  @Override
  public Set<String> pages() {
    return Set.of("game", "match");
  }

  @Override
  public Optional<Preview> of(String id) {
    return games
        .find(id)
        .map(StoredGame::game)
        .filter(game -> !game.setup().unlisted() && game.isFilled(Seat.VISITOR))
        .map(this::describe);
  }

  private Preview describe(Game game) {
    // The game has the names that its players had when they sat down.
    Map<String, Player> current = players.byIds(game.peopleIds());
    List<String> names =
        game.players().stream()
            .map(seated -> current.getOrDefault(seated.id(), seated).name())
            .toList();
    String rules = "Battleship with the %s rules. ".formatted(game.ruleset().id());
    String state =
        game.ending()
            .map(
                ending -> {
                  Seat winner = ending.winner();
                  return winner == null
                      ? "The game had no winner."
                      : names.get(winner.index()) + " won. Replay it shot by shot.";
                })
            .orElse("Watch the game as it is played.");
    return new Preview(String.join(" against ", names), rules + state);
  }
}
