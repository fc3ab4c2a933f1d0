package dev.wardroom.history;

import static java.util.Objects.requireNonNull;

import dev.wardroom.account.Players;
import dev.wardroom.bot.Level;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The leaderboard of each ruleset, and of each CPU level. */
@ApplicationScoped
@Transactional
class Leaderboards {

  enum Period implements Named {
    ALL,
    MONTH
  }

  enum League implements Named {
    PEOPLE,
    BOTS
  }

  /** A page, and the caller's own entry wherever it is. */
  record Leaderboard<E>(List<E> items, @Nullable String next, @Nullable E me) {}

  record RatedEntry(
      long rank,
      Player player,
      double rating,
      double deviation,
      boolean provisional,
      int games,
      int wins) {}

  record CpuEntry(
      long rank,
      Player player,
      int games,
      int wins,
      double winRate,
      @Nullable Integer fewestShots) {}

  private interface Shape<T, E> {
    E of(long rank, Player player, T row);
  }

  private final Players players;
  private final DatabaseClock clock;

  Leaderboards(Players players, DatabaseClock clock) {
    this.players = players;
    this.clock = clock;
  }

  static Ranking<Standing> allTime(Ruleset ruleset, boolean bots) {
    return new Ranking<>(
        Standing.class,
        "ruleset = :ruleset and bot = :bots",
        Map.of("ruleset", ruleset, "bots", bots));
  }

  Leaderboard<RatedEntry> rated(
      Ruleset ruleset, Period period, League league, Paging paging, Optional<Player> caller) {
    boolean monthly = period == Period.MONTH;
    Ranking<Standing> ranking =
        monthly
            ? new Ranking<>(
                Standing.class,
                "ruleset = :ruleset and bot = :bots and month = :month",
                Map.of(
                    "ruleset",
                    ruleset,
                    "bots",
                    league == League.BOTS,
                    "month",
                    Standing.monthOf(clock.now())))
            : allTime(ruleset, league == League.BOTS);
    return read(
        ranking,
        paging,
        caller,
        (rank, player, row) ->
            new RatedEntry(
                rank,
                player,
                Figures.rounded(row.rating),
                Figures.rounded(row.deviation),
                row.current().provisional(),
                monthly ? row.monthGames : row.games,
                monthly ? row.monthWins : row.wins));
  }

  Leaderboard<CpuEntry> againstCpu(
      Ruleset ruleset, Level level, Paging paging, Optional<Player> caller) {
    Ranking<CpuStanding> ranking =
        new Ranking<>(
            CpuStanding.class,
            "ruleset = :ruleset and level = :level",
            Map.of("ruleset", ruleset, "level", level.id()));
    return read(
        ranking,
        paging,
        caller,
        (rank, player, row) ->
            new CpuEntry(
                rank, player, row.games, row.wins, (double) row.wins / row.games, row.fewestShots));
  }

  private <T extends Ranked, E> Leaderboard<E> read(
      Ranking<T> ranking, Paging paging, Optional<Player> caller, Shape<T, E> shape) {
    Page<T> page = ranking.page(paging.start(), paging.size());
    Map<String, Player> names =
        players.byIds(page.items().stream().map(row -> row.position().id()).toList());
    long rank =
        paging.start().isEmpty() || page.items().isEmpty()
            ? 1
            : ranking.rankOf(page.items().get(0));
    List<E> items = new ArrayList<>();
    for (T row : page.items()) {
      items.add(shape.of(rank++, requireNonNull(names.get(row.position().id())), row));
    }
    Optional<E> me =
        caller.flatMap(
            player ->
                ranking.rowOf(player.id()).map(row -> shape.of(ranking.rankOf(row), player, row)));
    return new Leaderboard<>(items, page.next(), me.orElse(null));
  }
}
