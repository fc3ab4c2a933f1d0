package dev.wardroom.history;

import dev.wardroom.platform.database.Sql;
import dev.wardroom.rating.RankedRating;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.Ruleset;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.function.UnaryOperator;

/** Corrects standings after the fact, as when games are annulled. */
@ApplicationScoped
public class Standings {
  private static final String CORRECT =
      """
      update standing
      set rating = ?, deviation = ?, volatility = ?, score = ?,
          (games, wins, month_games, month_wins, week_games, week_wins) = (
            select count(*), count(*) filter (where won),
                   count(*) filter (where in_month), count(*) filter (where in_month and won),
                   count(*) filter (where in_week), count(*) filter (where in_week and won)
            from (select won, date_trunc('month', ended_at at time zone 'UTC') = standing.month as in_month,
                         week_of(ended_at) = standing.week as in_week
                  from match_seat
                  where player_id = standing.player_id and ruleset = standing.ruleset and rated) counted)
      where player_id = ? and ruleset = ?""";

  private final Sql sql;

  Standings(Sql sql) {
    this.sql = sql;
  }

  /**
   * Changes a player's rating, and keeps every board right. Their games and wins are counted again
   * from their rows of {@code match_seat} that are {@code rated}, so change those rows first. A
   * player with no such row left is taken off the boards, and one with no standing is skipped.
   *
   * <p>The caller must have locked the player. This uses plain SQL, so a {@link Standing} that the
   * same transaction has loaded does not see the change.
   */
  @Transactional(Transactional.TxType.MANDATORY)
  public void correct(String playerId, Ruleset ruleset, UnaryOperator<Rating> change) {
    for (RankedRating before :
        sql.query(
            "select * from standing where player_id = ? and ruleset = ? for no key update",
            row -> new RankedRating(Columns.rating(row), row.getDouble("score")),
            playerId,
            ruleset.name())) {
      RankedRating after = before.movedTo(change.apply(before.rating()));
      sql.update(
          CORRECT,
          after.rating().value(),
          after.rating().deviation(),
          after.rating().volatility(),
          after.score(),
          playerId,
          ruleset.name());
      sql.update(
          "delete from standing where player_id = ? and ruleset = ? and games = 0",
          playerId,
          ruleset.name());
    }
  }
}
