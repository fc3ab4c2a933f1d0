package dev.wardroom.history.review;

import dev.wardroom.account.Players;
import dev.wardroom.history.Matches;
import dev.wardroom.platform.database.KnownValues;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.store.GameRows;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** Gathers facts about a player's rated games, private and annulled ones too. It judges nothing. */
@Singleton
public final class RatedPlay {
  private static final int OPPONENTS = 5;
  private static final int OWN_GAMES = 100;
  private static final int OTHER_PEOPLE = 50;
  private static final int GAMES_OF_EACH_OTHER = 20;

  private static final String GAMES_OF_PLAYER =
      " from match_seat where player_id = ? and " + Matches.ON_RATED_TERMS;

  /** The columns of {@link Counts}. An annulled row has no result. */
  private static final String COUNTS =
      """
      count(*) as games, count(*) filter (where won and not annulled),
      count(*) filter (where not won and not annulled), count(*) filter (where annulled),
      count(*) filter (where ended_early), count(*) filter (where unlisted)""";

  /** All that is known of the player's rated games. */
  public record Summary(Counts counts, List<Opponent> opponents, List<InRuleset> rulesets) {}

  /** Each game is a win, a loss or annulled, and may also have ended early or been private. */
  public record Counts(
      int games, int wins, int losses, int annulled, int endedEarly, int privateGames) {}

  /** The player's games against one opponent. */
  public record Opponent(Player player, Counts counts) {}

  /** The player's last {@code games} games, beside those of so many other {@code people}. */
  public record InRuleset(
      Ruleset ruleset,
      int games,
      int people,
      Comparison endedEarly,
      Comparison accuracy,
      Comparison secondsAShot) {}

  private final Sql sql;
  private final GameRows games;

  RatedPlay(Sql sql, GameRows games) {
    this.sql = sql;
    this.games = games;
  }

  /**
   * It reads the player's whole history, and up to 1,100 games' logs for each of their rulesets.
   */
  public Summary of(Player player) {
    List<Opponent> opponents =
        sql.query(
            "select id, name, kind, frequent.* from (select opponent_id, "
                + COUNTS
                + GAMES_OF_PLAYER
                + " group by opponent_id order by games desc, opponent_id limit ?) frequent"
                + " join player on id = opponent_id order by games desc, id",
            row -> new Opponent(Players.read(row, 1), counts(row, 5)),
            player.id(),
            OPPONENTS);
    List<Ruleset> rulesets =
        sql.query(
            "select ruleset"
                + GAMES_OF_PLAYER
                + " and "
                + KnownValues.RULESET
                + " group by ruleset order by count(*) desc, ruleset",
            row -> Ruleset.valueOf(row.getString(1)),
            player.id());
    return new Summary(
        sql.query("select " + COUNTS + GAMES_OF_PLAYER, row -> counts(row, 1), player.id()).get(0),
        opponents,
        rulesets.stream().map(ruleset -> compare(player, ruleset)).toList());
  }

  private InRuleset compare(Player player, Ruleset ruleset) {
    List<Game> recent = lastGames(player.id(), ruleset, OWN_GAMES);
    PlayingStyle own = PlayingStyle.of(player.id(), recent);
    // Ids are random, so this is a fair sample of those who played most lately.
    List<PlayingStyle> others =
        sql
            .strings(
                """
                select player_id from standing where ruleset = ? and not bot and not banned and player_id <> ?
                order by month desc, player_id limit ?""",
                ruleset.name(),
                player.id(),
                OTHER_PEOPLE)
            .stream()
            .map(id -> PlayingStyle.of(id, lastGames(id, ruleset, GAMES_OF_EACH_OTHER)))
            .toList();
    return new InRuleset(
        ruleset,
        recent.size(),
        others.size(),
        Comparison.of(PlayingStyle::early, own, others),
        Comparison.of(PlayingStyle::accuracy, own, others),
        Comparison.of(PlayingStyle::secondsAShot, own, others));
  }

  private List<Game> lastGames(String playerId, Ruleset ruleset, int count) {
    return games.games(
        sql.strings(
            "select game_id" + GAMES_OF_PLAYER + " and ruleset = ? order by ended_at desc limit ?",
            playerId,
            ruleset.name(),
            count));
  }

  private static Counts counts(ResultSet row, int first) throws SQLException {
    return new Counts(
        row.getInt(first),
        row.getInt(first + 1),
        row.getInt(first + 2),
        row.getInt(first + 3),
        row.getInt(first + 4),
        row.getInt(first + 5));
  }
}
