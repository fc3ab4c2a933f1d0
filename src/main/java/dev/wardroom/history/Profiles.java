package dev.wardroom.history;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.wardroom.account.Players;
import dev.wardroom.platform.database.KnownValues;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.presence.Presence;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a player's profile: ratings, ranks, totals and head-to-head results. */
@ApplicationScoped
@Transactional
class Profiles {

  /** A player who is banned or off the boards has their ratings in {@code unranked}. */
  record Profile(
      Player player,
      boolean online,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean banned,
      long createdAt,
      List<RulesetRating> ratings,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<RulesetRating> unranked,
      Totals people,
      Totals cpu) {}

  record RulesetRating(
      Ruleset ruleset,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long rank,
      double rating,
      double deviation,
      boolean provisional,
      int games,
      int wins) {}

  record Totals(
      int games,
      int wins,
      int losses,
      @Nullable Double averageShotsToWin,
      int streak,
      int bestStreak) {}

  record RatingPoint(long at, double rating) {}

  record Versus(long games, long wins, long losses) {}

  private final Players players;
  private final Presence presence;
  private final Sql sql;

  Profiles(Players players, Presence presence, Sql sql) {
    this.players = players;
    this.presence = presence;
    this.sql = sql;
  }

  Profile of(Player player) {
    List<RulesetRating> ratings =
        sql
            .query(
                """
            select ruleset, rating, deviation, volatility, games, wins,
                   case when not banned then rank_of(row(ruleset, bot, null, null)::board, score, player_id) end as rank
            from standing where player_id = ? and\s"""
                    + KnownValues.RULESET,
                Profiles::rulesetRating,
                player.id())
            .stream()
            .sorted(Comparator.comparing(RulesetRating::ruleset))
            .toList();
    return new Profile(
        player,
        presence.isOnline(player.id()),
        players.isBanned(player.id()),
        players.createdAt(player.id()).toEpochMilli(),
        ratings.stream().filter(rating -> rating.rank() != null).toList(),
        ratings.stream().filter(rating -> rating.rank() == null).toList(),
        totals(PlayerTotals.of(player.id(), false)),
        totals(PlayerTotals.of(player.id(), true)));
  }

  Page<RatingPoint> ratings(Player player, Ruleset ruleset, Paging paging) {
    return MatchSeat.page(
            player.id(), "rated and ruleset = " + ruleset.name(), paging.start(), paging.size())
        .map(
            seat ->
                new RatingPoint(
                    seat.endedAt.toEpochMilli(),
                    Rounding.rounded(requireNonNull(seat.ratingAfter))));
  }

  /**
   * Queries from the player with the lower id, since only those rows are indexed, and mirrors the
   * result if needed.
   */
  Versus versus(Player player, Player other) {
    boolean lower = player.id().compareTo(other.id()) < 0;
    return sql.query(
            """
            select count(*) filter (where won = ?), count(won) from match_seat
            where player_id = ? and opponent_id = ? and player_id < opponent_id""",
            row -> new Versus(row.getLong(2), row.getLong(1), row.getLong(2) - row.getLong(1)),
            lower,
            (lower ? player : other).id(),
            (lower ? other : player).id())
        .get(0);
  }

  private static RulesetRating rulesetRating(ResultSet row) throws SQLException {
    Rating rating = Columns.rating(row);
    return new RulesetRating(
        Ruleset.valueOf(row.getString("ruleset")),
        row.getObject("rank", Long.class),
        Rounding.rounded(rating.value()),
        Rounding.rounded(rating.deviation()),
        rating.provisional(),
        row.getInt("games"),
        row.getInt("wins"));
  }

  private static Totals totals(PlayerTotals totals) {
    Double average =
        totals.fleetsSunk == 0
            ? null
            : Rounding.rounded((double) totals.shotsToSink / totals.fleetsSunk);
    return new Totals(
        totals.games,
        totals.wins,
        totals.games - totals.wins,
        average,
        totals.streak,
        totals.bestStreak);
  }
}
