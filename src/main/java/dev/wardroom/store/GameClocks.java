package dev.wardroom.store;

import dev.wardroom.platform.database.ClockJumped;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.presence.Outage;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;

/** Moves games' deadlines when the server, and not a player, has lost or gained time. */
@Singleton
public final class GameClocks {
  /** What players have, after an outage, to come back and move. */
  private static final Duration GRACE = Duration.ofSeconds(30);

  private static final String NOW = "date_trunc('milliseconds', clock_timestamp())";

  /** The end of a grace that starts now, in SQL. */
  static final String GRACE_END = "(" + NOW + " + interval '" + GRACE.toSeconds() + " s')";

  /** More than two nodes' readings of the database's clock can differ by. */
  private static final long MARGIN_MS = 5000;

  private final Sql sql;
  private final DatabaseClock clock;

  GameClocks(Sql sql, DatabaseClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /**
   * Cuts a clock that shows more than it ever can, as when the database's clock was set back while
   * no node ran. It touches the database only then.
   */
  public void cutIfTooLong(StoredGame stored) {
    Long remaining = stored.remainingMs(clock.millis());
    if (remaining == null) {
      return;
    }
    long most = Math.max(stored.fullClockMs(), GRACE.toMillis());
    if (remaining > most + MARGIN_MS) {
      // By the database's own clock too, in case it is this node's that is behind.
      sql.update(
          """
          update game set deadline = %1$s + ? * interval '1 ms', revision = revision + 1
          where id = ? and revision = ? and deadline > %1$s + ? * interval '1 ms'"""
              .formatted(NOW),
          most,
          stored.game().id(),
          stored.revision(),
          most + MARGIN_MS);
    }
  }

  /** Nobody loses on time to an outage. */
  void giveGrace(@Observes Outage outage) {
    List<String> players = outage.players();
    outage
        .sql()
        .update(
            """
            with grace as (select %s as until),
            short as (select id from game, grace
                      where ended_at is null and deadline < until and (? or host_id = any(?) or visitor_id = any(?))
                        and not exists (select from set_aside_game where game_id = game.id)
                      order by id for no key update of game)
            update game set deadline = until, revision = revision + 1 from grace, short where game.id = short.id"""
                .formatted(GRACE_END),
            players == null,
            players == null ? List.of() : players,
            players == null ? List.of() : players);
  }

  /** The new revision fails any write that a node has decided by the old time. */
  void followJump(@Observes @Priority(ClockJumped.GAMES) ClockJumped jump) {
    jump.sql()
        .update(
            """
            with unfinished as (select id from game where ended_at is null order by id for no key update)
            update game set deadline = deadline + %s, revision = revision + 1
            from unfinished where game.id = unfinished.id"""
                .formatted(jump.interval()));
  }
}
