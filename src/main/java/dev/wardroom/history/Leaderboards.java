package dev.wardroom.history;

import dev.wardroom.bot.Level;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The leaderboard of each ruleset, and of each CPU level. */
@Singleton
final class Leaderboards {

  enum Period implements Named {
    ALL,
    MONTH,
    WEEK
  }

  enum Listed implements Named {
    ALL,
    ESTABLISHED
  }

  enum League implements Named {
    PEOPLE,
    BOTS
  }

  /** A page of a leaderboard, and the caller's own entry even if it is on another page. */
  record Leaderboard<E>(List<E> items, @Nullable String next, @Nullable E me) {}

  record RatedEntry(
      long rank,
      Player player,
      double score,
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

  private final Sql sql;
  private final DatabaseClock clock;

  Leaderboards(Sql sql, DatabaseClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  Leaderboard<RatedEntry> rated(
      Ruleset ruleset,
      Period period,
      League league,
      Listed listed,
      Paging paging,
      Optional<Player> caller) {
    boolean bots = league == League.BOTS;
    if (listed == Listed.ESTABLISHED && period != Period.ALL) {
      throw new Problem(
          ErrorCode.BAD_VALUE,
          "established-period",
          "Only the board of all time can be limited to established players.");
    }
    Ranking ranking =
        switch (period) {
          case ALL ->
              listed == Listed.ESTABLISHED
                  ? Ranking.established(ruleset, bots)
                  : Ranking.allTime(ruleset, bots);
          case MONTH -> Ranking.ofMonth(ruleset, bots, Standing.monthOf(clock.now()));
          case WEEK ->
              Ranking.ofWeek(
                  ruleset,
                  bots,
                  LocalDate.ofInstant(clock.now(), ZoneOffset.UTC).with(DayOfWeek.MONDAY));
        };
    return read(ranking, paging, caller, Leaderboards::ratedEntry);
  }

  Leaderboard<CpuEntry> againstCpu(
      Ruleset ruleset, Level level, Paging paging, Optional<Player> caller) {
    return read(Ranking.againstCpu(ruleset, level), paging, caller, Leaderboards::cpuEntry);
  }

  private <E> Leaderboard<E> read(
      Ranking ranking, Paging paging, Optional<Player> caller, Ranking.EntryMapper<E> mapper) {
    Page<E> page = ranking.page(sql, paging.start(), paging.size(), mapper);
    Optional<E> me = caller.flatMap(player -> ranking.entryOf(sql, player.id(), mapper));
    return new Leaderboard<>(page.items(), page.next(), me.orElse(null));
  }

  private static RatedEntry ratedEntry(long rank, Player player, ResultSet row)
      throws SQLException {
    Rating rating = Columns.rating(row);
    return new RatedEntry(
        rank,
        player,
        Rounding.rounded(row.getDouble("score")),
        Rounding.rounded(rating.value()),
        Rounding.rounded(rating.deviation()),
        rating.provisional(),
        row.getInt("games"),
        row.getInt("wins"));
  }

  private static CpuEntry cpuEntry(long rank, Player player, ResultSet row) throws SQLException {
    int games = row.getInt("games");
    int wins = row.getInt("wins");
    return new CpuEntry(
        rank,
        player,
        games,
        wins,
        (double) wins / games,
        row.getObject("fewest_shots", Integer.class));
  }
}
