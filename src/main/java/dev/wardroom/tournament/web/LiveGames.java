package dev.wardroom.tournament.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.wardroom.account.Players;
import dev.wardroom.history.PlayerHistory;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Next;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.SeatView;
import dev.wardroom.rules.Ship;
import dev.wardroom.rules.Shot;
import dev.wardroom.rules.Terms;
import dev.wardroom.rules.Views;
import dev.wardroom.store.GameRows;
import dev.wardroom.tournament.model.Cpus;
import dev.wardroom.tournament.model.Snapshot;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Games under way as a big screen draws them: who plays, and where each has fired. */
@Singleton
final class LiveGames {
  private static final int BEST = 12;
  private static final int CANDIDATES = 500;

  /**
   * {@code shots} has, for each seat, a character for each cell that it can fire at, row by row:
   * "." untried, "o" a miss, "x" a hit, and "#" part of a sunken ship.
   */
  record LiveGame(String game, List<Player> players, List<String> shots, @Nullable Seat next) {}

  private record Candidate(String id, List<String> playerIds) {}

  /** Every screen on this node shares one choice of the best games. */
  private final Cache<String, List<String>> best =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(2)).build();

  private final Sql sql;
  private final GameRows games;
  private final Players players;
  private final PlayerHistory history;

  LiveGames(Sql sql, GameRows games, Players players, PlayerHistory history) {
    this.sql = sql;
    this.games = games;
    this.players = players;
    this.history = history;
  }

  /** The tournament's games, with those of the best-placed entrants first. */
  List<String> idsIn(Snapshot snapshot) {
    return snapshot.standings().stream()
        .flatMap(line -> line.pairings().stream())
        .flatMap(series -> Stream.ofNullable(series.game()))
        .distinct()
        .toList();
  }

  /** Public live games whose players are there, with the highest ratings first. */
  List<String> bestIds() {
    return best.get("", any -> findBest());
  }

  private List<String> findBest() {
    List<Candidate> candidates =
        sql.query(
            """
            select id, host_id, visitor_id from game
            where ended_at is null and not unlisted and coalesce(turn_seconds, 0) <= ?
              and host_id in (select player_id from online)
              and (visitor_id like 'cpu-%' or visitor_id in (select player_id from online))
            order by rated desc, created_at limit ?""",
            row -> new Candidate(row.getString(1), List.of(row.getString(2), row.getString(3))),
            Terms.MAX_LIVE_TURN_SECONDS,
            CANDIDATES);
    if (candidates.isEmpty()) {
      return List.of();
    }
    Map<String, PlayerHistory.RatingIn> ratings =
        history.mainRatings(
            candidates.stream().flatMap(each -> each.playerIds().stream()).toList());
    ToDoubleFunction<String> strength =
        id ->
            Cpus.isCpu(id)
                ? 0
                : Optional.ofNullable(ratings.get(id))
                    .map(PlayerHistory.RatingIn::rating)
                    .orElse(Rating.INITIAL)
                    .value();
    return candidates.stream()
        .sorted(
            Comparator.comparingDouble(
                each -> -each.playerIds().stream().mapToDouble(strength).sum()))
        .limit(BEST)
        .map(Candidate::id)
        .toList();
  }

  Page<LiveGame> page(List<String> ids, Paging paging) {
    int from = (int) Math.max(0, Math.min(ids.size(), paging.start().map(Cursor::key).orElse(0.0)));
    List<String> wanted = ids.stream().skip(from).limit(paging.size() + 1L).toList();
    return Page.cut(wanted, paging.size(), id -> new Cursor(from + paging.size(), id))
        .mapAll(this::draw);
  }

  private List<LiveGame> draw(List<String> ids) {
    List<Game> found = games.games(ids);
    Names names = new Names(players, Game.peopleIn(found).stream());
    return found.stream()
        .map(
            game ->
                new LiveGame(
                    game.id(),
                    game.players().stream().map(player -> names.of(player.id())).toList(),
                    Seat.BOTH.stream().map(seat -> chart(Views.seat(game, seat))).toList(),
                    game.next().map(Next::seat).orElse(null)))
        .toList();
  }

  private static String chart(SeatView view) {
    char[] cells = ".".repeat(Cell.COUNT).toCharArray();
    for (Shot shot : view.shots()) {
      cells[shot.cell().index()] = shot.struck() ? 'x' : 'o';
    }
    // A fleet can have two ships of a type, but they have the same length.
    view.shots().stream()
        .flatMap(shot -> Stream.ofNullable(shot.ship()))
        .flatMap(
            sunk ->
                view.ruleset().fleet().stream()
                    .filter(hull -> hull.type() == sunk.type())
                    .limit(1)
                    .flatMap(hull -> Ship.lay(sunk, hull.length()).stream()))
        .forEach(ship -> ship.cells().toList().forEach(cell -> cells[cell.index()] = '#'));
    return new String(cells);
  }
}
