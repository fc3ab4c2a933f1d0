package dev.wardroom.history;

import dev.wardroom.account.Players;
import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.platform.http.Page;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Refusal;
import dev.wardroom.rules.Status;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.StoredGame;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads finished games. */
@ApplicationScoped
@Transactional
public class Matches {
  private static final int MAX_MISSED = 20;

  private interface Shape<T> {
    T of(Game game, Map<String, Player> names, List<MatchSeat> sides);
  }

  private final GameRows games;
  private final Players players;

  Matches(GameRows games, Players players) {
    this.games = games;
    this.players = players;
  }

  /** The game, or throws the refusal, which is the same for a live game as for none. */
  Game finished(String id) {
    return games
        .find(id)
        .map(StoredGame::game)
        .filter(game -> game.status() == Status.ENDED)
        .orElseThrow(
            () ->
                new Problem(
                    ErrorCode.UNKNOWN_GAME,
                    "There is no finished game " + Refusal.quote(id) + "."));
  }

  MatchRecord record(String id) {
    return describe(List.of(finished(id)), MatchRecord::of).get(0);
  }

  Page<MatchSummary> summaries(
      Player player, Optional<Player> viewer, Optional<Cursor> after, int size) {
    return sides(player, viewer, after, size)
        .mapAll(sides -> describe(gamesOf(sides), MatchSummary::of));
  }

  public Page<MatchRecord> records(
      Player player, Optional<Player> viewer, Optional<Cursor> after, int size) {
    return sides(player, viewer, after, size)
        .mapAll(sides -> describe(gamesOf(sides), MatchRecord::of));
  }

  /** The last games that ended while the player was away, oldest first. Each is returned once. */
  public List<MatchSummary> takeMissed(String playerId) {
    List<MatchSeat> missed =
        new ArrayList<>(MatchSeat.page(playerId, "missed", Optional.empty(), MAX_MISSED).items());
    if (missed.isEmpty()) {
      return List.of();
    }
    MatchSeat.update(
        "missed = false where playerId = ?1 and missed and endedAt <= ?2",
        playerId,
        missed.get(0).endedAt);
    Collections.reverse(missed);
    return describe(gamesOf(missed), MatchSummary::of);
  }

  /** Takes a deleted player off the leaderboards, and returns the ids of their matches. */
  public List<String> dropStandings(String playerId) {
    Standing.delete("playerId", playerId);
    CpuStanding.delete("playerId", playerId);
    Tally.delete("playerId", playerId);
    return MatchSeat.getEntityManager()
        .createQuery("select gameId from MatchSeat where playerId = ?1", String.class)
        .setParameter(1, playerId)
        .getResultList();
  }

  private static Page<MatchSeat> sides(
      Player player, Optional<Player> viewer, Optional<Cursor> after, int size) {
    boolean own = viewer.filter(each -> each.id().equals(player.id())).isPresent();
    return MatchSeat.page(player.id(), own ? "true" : "not unlisted", after, size);
  }

  private List<Game> gamesOf(List<MatchSeat> sides) {
    return games.games(sides.stream().map(side -> side.gameId).toList());
  }

  private <T> List<T> describe(List<Game> finished, Shape<T> shape) {
    Map<String, Player> names =
        players.byIds(
            finished.stream()
                .flatMap(game -> game.people().stream())
                .map(Player::id)
                .collect(Collectors.toSet()));
    Map<String, List<MatchSeat>> sides =
        MatchSeat.<MatchSeat>list("gameId in ?1", finished.stream().map(Game::id).toList()).stream()
            .collect(Collectors.groupingBy(side -> side.gameId));
    return finished.stream()
        .map(game -> shape.of(game, names, sides.getOrDefault(game.id(), List.of())))
        .toList();
  }
}
