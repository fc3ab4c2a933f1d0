package dev.wardroom.history;

import dev.wardroom.rating.Rating;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Views;
import dev.wardroom.store.GameRows;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Answers the lobby's and the CPU's questions about a player's earlier games. */
@ApplicationScoped
@Transactional
public class PlayerHistory {
  private final GameRows games;

  PlayerHistory(GameRows games) {
    this.games = games;
  }

  /** The ratings of those of the players who have one. */
  public Map<String, Rating> ratings(Collection<String> playerIds, Ruleset ruleset) {
    return Standing.<Standing>list("ruleset = ?1 and playerId in ?2", ruleset, playerIds).stream()
        .collect(Collectors.toMap(standing -> standing.playerId, Standing::current));
  }

  public Optional<String> lastOpponent(String playerId) {
    return MatchSeat.page(playerId, "true", Optional.empty(), 1).items().stream()
        .map(seat -> seat.opponentId)
        .findAny();
  }

  /**
   * Returns the times at which the player abandoned rated games after {@code since}, newest first.
   */
  public List<Instant> abandonments(String playerId, Instant since) {
    return MatchSeat.<MatchSeat>list(
            "playerId = ?1 and endedAt > ?2 and abandoned order by endedAt desc", playerId, since)
        .stream()
        .map(seat -> seat.endedAt)
        .toList();
  }

  /** The player's fleets in their last finished games of a ruleset, newest first. */
  public List<Fleet> lastFleets(String playerId, Ruleset ruleset, int count) {
    if (count == 0) {
      return List.of();
    }
    List<String> ids =
        MatchSeat.page(playerId, "placed and ruleset = " + ruleset.name(), Optional.empty(), count)
            .items()
            .stream()
            .map(seat -> seat.gameId)
            .toList();
    return games.games(ids).stream()
        .map(game -> Views.revealed(game, game.seatOf(playerId).orElseThrow()).orElseThrow())
        .toList();
  }
}
