package dev.wardroom.history;

import static java.util.Objects.requireNonNull;

import dev.wardroom.platform.database.Sql;
import dev.wardroom.presence.Presence;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.store.GamesEnded;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a finished game into the players' histories, ratings and standings. */
@Singleton
final class MatchRecorder {
  /** How many early endings between two accounts are rated within {@link #FARMING_WINDOW}. */
  private static final int MAX_RATED_EARLY_ENDINGS = 3;

  private static final Duration FARMING_WINDOW = Duration.ofDays(7);

  private static final String INSERT =
      """
      with side as (
        insert into match_seat (game_id, player_id, opponent_id, ruleset, ended_at, unlisted, placed, won,
                                ended_early, abandoned, missed, rated, rating_before, rating_after)
        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) returning player_id, won::integer as wins)
      insert into tally (player_id, against_cpu, games, wins, fleets_sunk, shots_to_sink, streak, best_streak)
      select player_id, ?, 1, wins, wins * ?, wins * ?, wins, wins from side where wins is not null
      on conflict (player_id, against_cpu) do update
      set games = tally.games + 1, wins = tally.wins + excluded.wins,
          fleets_sunk = tally.fleets_sunk + excluded.fleets_sunk,
          shots_to_sink = tally.shots_to_sink + excluded.shots_to_sink,
          streak = (tally.streak + 1) * excluded.wins,
          best_streak = greatest(tally.best_streak, (tally.streak + 1) * excluded.wins)""";

  /** A player's match row, with the extra values that their totals need. */
  private record Entry(MatchSeat side, boolean againstCpu, boolean sunk, int shots) {
    @Nullable Object[] columns() {
      return Sql.row(
          side.gameId,
          side.playerId,
          side.opponentId,
          side.ruleset.name(),
          side.endedAt,
          side.unlisted,
          side.placed,
          side.won,
          side.endedEarly,
          side.abandoned,
          side.missed,
          side.ratingAfter != null,
          side.ratingBefore,
          side.ratingAfter,
          againstCpu,
          sunk ? 1 : 0,
          sunk ? shots : 0);
    }
  }

  private final Presence presence;
  private final Sql sql;

  MatchRecorder(Presence presence, Sql sql) {
    this.sql = sql;
    this.presence = presence;
  }

  void record(@Observes GamesEnded event) {
    List<GameResult> results =
        event.games().stream()
            .filter(game -> game.isFilled(Seat.VISITOR))
            .map(game -> new GameResult(game, game.ending().orElseThrow()))
            .toList();
    List<Game> rated = results.stream().filter(GameResult::ratable).map(GameResult::game).toList();
    if (!rated.isEmpty()) {
      Standing.lockAll(Game.peopleIn(rated));
    }
    List<Entry> entries = new ArrayList<>();
    for (GameResult result : results) {
      if (result.endedEarly()) {
        // Earlier games of this group are inserted first, because the farming check must count
        // them.
        insert(entries);
      }
      entries.addAll(entriesOf(result));
    }
    insert(entries);
    if (!rated.isEmpty() || event.games().stream().anyMatch(Game::againstCpu)) {
      // Flushing here reports an error as itself, instead of as a failed commit.
      Standing.flush();
    }
  }

  private void insert(List<Entry> entries) {
    sql.batch(INSERT, entries, Entry::columns);
    entries.clear();
  }

  private List<Entry> entriesOf(GameResult result) {
    Game game = result.game();
    List<Entry> entries =
        Seat.BOTH.stream()
            .filter(seat -> !game.isCpu(seat))
            .map(
                seat ->
                    new Entry(
                        side(result, seat),
                        game.againstCpu(),
                        result.ending().reason() == EndReason.SUNK,
                        game.shotsBy(seat)))
            .toList();
    if (result.ratable() && !(result.endedEarly() && reachedFarmingLimit(entries.get(0).side()))) {
      rate(game, entries.get(0).side(), entries.get(1).side());
    }
    return entries;
  }

  private MatchSeat side(GameResult result, Seat seat) {
    Game game = result.game();
    MatchSeat side = new MatchSeat();
    side.gameId = game.id();
    side.playerId = game.player(seat).id();
    side.opponentId = game.player(seat.other()).id();
    side.ruleset = game.ruleset();
    side.endedAt = Instant.ofEpochMilli(result.ending().at());
    side.unlisted = game.setup().unlisted();
    side.placed = game.hasPlaced(seat);
    side.endedEarly = result.endedEarly();
    side.abandoned = result.abandonedBy(seat);
    // A player who ran out of time may have a dead socket that still counts as online.
    side.missed = !presence.seemsOnline(side.playerId) || result.timedOut(seat);
    Boolean won = result.won(seat);
    side.won = won;
    if (won != null) {
      int shots = game.shotsBy(seat);

      game.cpuLevel()
          .filter(level -> game.player(seat).person())
          .ifPresent(
              level ->
                  CpuStanding.record(
                      new CpuStanding.Key(side.playerId, side.ruleset, level), won, shots));
    }
    return side;
  }

  private static boolean reachedFarmingLimit(MatchSeat side) {
    return MAX_RATED_EARLY_ENDINGS
        <= MatchSeat.count(
            "playerId = ?1 and opponentId = ?2 and endedAt > ?3 and endedEarly",
            side.playerId,
            side.opponentId,
            side.endedAt.minus(FARMING_WINDOW));
  }

  private static void rate(Game game, MatchSeat host, MatchSeat visitor) {
    Standing hostStanding = Standing.of(game.player(Seat.HOST), host.ruleset, host.endedAt);
    Standing visitorStanding =
        Standing.of(game.player(Seat.VISITOR), visitor.ruleset, visitor.endedAt);
    Rating hostBefore = hostStanding.current();
    rate(host, hostStanding, visitorStanding.current());
    rate(visitor, visitorStanding, hostBefore);
  }

  private static void rate(MatchSeat side, Standing standing, Rating opponent) {
    side.ratingBefore = standing.rating;
    standing.record(opponent, requireNonNull(side.won), side.endedAt);
    side.ratingAfter = standing.rating;
  }
}
