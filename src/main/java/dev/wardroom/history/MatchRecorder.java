package dev.wardroom.history;

import static java.util.Objects.requireNonNull;

import dev.wardroom.platform.database.Sql;
import dev.wardroom.presence.Presence;
import dev.wardroom.rating.QuickGames;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.store.GamesEnded;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a finished game into the players' histories, ratings and standings. */
@Singleton
final class MatchRecorder {
  private static final String INSERT =
      """
      with side as (
        insert into match_seat (game_id, player_id, opponent_id, ruleset, ended_at, unlisted, placed, won,
                                ended_early, abandoned, missed, rated, rating_before, rating_after,
                                played, dodged, practice, opponent_rating, opponent_deviation)
        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) returning player_id, won::integer as wins)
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
          side.played,
          side.dodged,
          side.practice,
          side.opponentRating,
          side.opponentDeviation,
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
        event.stored().stream()
            .filter(stored -> stored.game().isFilled(Seat.VISITOR))
            .map(
                stored ->
                    new GameResult(
                        stored.game(), stored.origin(), event.endedBy().get(stored.game().id())))
            .toList();
    List<Game> rated = results.stream().filter(GameResult::ratable).map(GameResult::game).toList();
    if (!rated.isEmpty()) {
      Standing.lockAll(Game.peopleIn(rated));
    }
    List<Entry> entries = new ArrayList<>();
    for (GameResult result : results) {
      if (result.endedEarly()) {
        // Earlier games of this group are inserted first, because the quick ones must be counted.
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
    if (result.ratable()) {
      Seat winner = requireNonNull(result.ending().winner());
      rate(
          result,
          winner,
          entries.get(winner.index()).side(),
          entries.get(winner.other().index()).side());
    }
    for (Entry entry : entries) {
      MatchSeat side = entry.side();
      side.dodged =
          side.ratingAfter == null && result.leftPairing(game.seatOf(side.playerId).orElseThrow());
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
    side.played = result.played();
    side.practice = result.practice();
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

  private void rate(GameResult result, Seat winning, MatchSeat winner, MatchSeat loser) {
    QuickGames.Rated rated =
        result.played() ? QuickGames.Rated.BOTH : quickGamesBefore(winner).next();
    if (rated == QuickGames.Rated.NEITHER) {
      return;
    }
    Instant now = winner.endedAt;
    Standing winners = Standing.of(result.game().player(winning), winner.ruleset, now);
    Standing losers = Standing.of(result.game().player(winning.other()), loser.ruleset, now);
    Rating loserBefore = losers.at(now);
    rate(loser, losers, winners.at(now));
    if (rated == QuickGames.Rated.BOTH) {
      rate(winner, winners, loserBefore);
    }
  }

  private QuickGames quickGamesBefore(MatchSeat winner) {
    return sql.query(
            """
            select count(*) filter (where opponent_id = ?), count(*) filter (where won and rated)
            from match_seat where player_id = ? and ended_at > ? and ended_early""",
            row -> new QuickGames(row.getInt(1), row.getInt(2)),
            winner.opponentId,
            winner.playerId,
            winner.endedAt.minus(QuickGames.WINDOW))
        .get(0);
  }

  private static void rate(MatchSeat side, Standing standing, Rating opponent) {
    side.opponentRating = opponent.value();
    side.opponentDeviation = opponent.deviation();
    side.ratingBefore = standing.rating;
    standing.record(opponent, requireNonNull(side.won), side.endedAt);
    side.ratingAfter = standing.rating;
  }
}
