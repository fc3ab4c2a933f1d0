package dev.wardroom.store;

import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Which unfinished games each person is in: one live game, and slower ones up to a cap. */
@ApplicationScoped
@Transactional
public class Seats {
  private static final int MAX_GAMES = 20;

  private final Sql sql;

  Seats(Sql sql) {
    this.sql = sql;
  }

  public List<String> gamesOf(String playerId) {
    return HeldSeat.<HeldSeat>list("playerId", playerId).stream().map(seat -> seat.gameId).toList();
  }

  /** The unfinished games of those of the players who have any. */
  public Map<String, List<String>> gamesAmong(Collection<String> playerIds) {
    return sql
        .query(
            "select player_id, game_id from held_seat where player_id = any(?)",
            row -> Map.entry(row.getString(1), row.getString(2)),
            playerIds)
        .stream()
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
  }

  /** Those of the players who are in a live game. */
  public Set<String> playingAmong(Collection<String> playerIds) {
    return HeldSeat.<HeldSeat>list("live and playerId in ?1", playerIds).stream()
        .map(seat -> seat.playerId)
        .collect(Collectors.toSet());
  }

  /** Throws the refusal if the player could not start one more game. */
  public void checkRoom(Player player, boolean live) {
    check(player, live, HeldSeat.list("playerId", player.id()));
  }

  /** Records the game's people, who must be locked, or throws the refusal. */
  void claim(Game game) {
    for (Player player : game.people()) {
      List<HeldSeat> others = new ArrayList<>(HeldSeat.<HeldSeat>list("playerId", player.id()));
      HeldSeat seat =
          others.stream()
              .filter(held -> held.gameId.equals(game.id()))
              .findAny()
              .orElseGet(HeldSeat::new);
      others.remove(seat);
      check(player, isLive(game), others);
      seat.playerId = player.id();
      seat.gameId = game.id();
      seat.live = isLive(game);
      seat.persistAndFlush();
    }
  }

  void release(Game game) {
    HeldSeat.delete(
        "gameId = ?1 and playerId in ?2",
        game.id(),
        game.people().stream().map(Player::id).toList());
  }

  static boolean isLive(Game game) {
    return game.isFilled(Seat.VISITOR) && game.setup().terms().liveBetween(game.players());
  }

  private static void check(Player player, boolean live, List<HeldSeat> held) {
    if (live && held.stream().anyMatch(seat -> seat.live)) {
      throw new Problem(
          ErrorCode.ALREADY_PLAYING,
          player.name() + " is already in a live game, which must end or be aborted first.");
    }
    if (held.size() >= MAX_GAMES) {
      throw new Problem(
          ErrorCode.TOO_MANY,
          player.name() + " already has " + MAX_GAMES + " unfinished games and tables.");
    }
  }
}
