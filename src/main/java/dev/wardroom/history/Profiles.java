package dev.wardroom.history;

import static java.util.Objects.requireNonNull;

import dev.wardroom.account.Players;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.presence.Presence;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's figures. */
@ApplicationScoped
@Transactional
public class Profiles {

  public record Profile(
      Player player,
      boolean online,
      long createdAt,
      List<RulesetRating> ratings,
      Totals people,
      Totals cpu) {}

  record RulesetRating(
      Ruleset ruleset,
      long rank,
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

  Profiles(Players players, Presence presence) {
    this.players = players;
    this.presence = presence;
  }

  public Profile of(Player player) {
    List<RulesetRating> ratings =
        Standing.<Standing>list("playerId", player.id()).stream()
            .sorted(Comparator.comparing(row -> row.ruleset))
            .map(
                row ->
                    new RulesetRating(
                        row.ruleset,
                        Leaderboards.allTime(row.ruleset, row.bot).rankOf(row),
                        Figures.rounded(row.rating),
                        Figures.rounded(row.deviation),
                        row.current().provisional(),
                        row.games,
                        row.wins))
            .toList();
    return new Profile(
        player,
        presence.isOnline(player.id()),
        players.createdAt(player.id()).toEpochMilli(),
        ratings,
        totals(Tally.of(player.id(), false)),
        totals(Tally.of(player.id(), true)));
  }

  Page<RatingPoint> ratings(Player player, Ruleset ruleset, Paging paging) {
    return MatchSeat.page(
            player.id(),
            "ratingAfter is not null and ruleset = " + ruleset.name(),
            paging.start(),
            paging.size())
        .mapAll(
            sides ->
                sides.stream()
                    .map(
                        side ->
                            new RatingPoint(
                                side.endedAt.toEpochMilli(),
                                Figures.rounded(requireNonNull(side.ratingAfter))))
                    .toList());
  }

  Versus versus(Player player, Player other) {
    String query = "playerId = ?1 and opponentId = ?2 and won = ?3";
    long wins = MatchSeat.count(query, player.id(), other.id(), true);
    long losses = MatchSeat.count(query, player.id(), other.id(), false);
    return new Versus(wins + losses, wins, losses);
  }

  private static Totals totals(Tally tally) {
    Double average =
        tally.fleetsSunk == 0
            ? null
            : Figures.rounded((double) tally.shotsToSink / tally.fleetsSunk);
    return new Totals(
        tally.games, tally.wins, tally.games - tally.wins, average, tally.streak, tally.bestStreak);
  }
}
