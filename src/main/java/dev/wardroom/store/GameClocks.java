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

/** Adjusts games' deadlines after an outage or a jump of the database's clock. */
@Singleton
public final class GameClocks {
  /** How long players have after an outage to reconnect and move. */
  private static final Duration GRACE = Duration.ofSeconds(30);

  private static final String NOW = "date_trunc('milliseconds', clock_timestamp())";

  /** The end of a grace period that starts now, as SQL. */
  static final String GRACE_END = "(" + NOW + " + interval '" + GRACE.toSeconds() + " s')";

  /** Larger than any difference between two nodes' readings of the database's clock. */
  private static final long MARGIN_MS = 5000;

  private final Sql sql;
  private final DatabaseClock clock;

  GameClocks(Sql sql, DatabaseClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /**
   * Shortens a deadline that is impossibly far away, as when the database's clock was set back
   * while no node ran. Otherwise it runs no query.
   */
  public void capDeadline(StoredGame stored) {
    Long remaining = stored.remainingMs(clock.millis());
    if (remaining == null) {
      return;
    }
    long most = Math.max(stored.fullClockMs(), GRACE.toMillis());
    if (remaining > most + MARGIN_MS) {
      // The update checks against the database's clock too, in case this node's clock is the wrong
      // one.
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

  /** Gives the affected games a grace period, so that nobody loses on time because of an outage. */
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

  /**
   * Shifts all deadlines. Raising the revision fails any write that was decided by the old clock.
   */
  void onClockJump(@Observes @Priority(ClockJumped.GAMES) ClockJumped jump) {
    jump.sql()
        .update(
            """
            with unfinished as (select id from game where ended_at is null order by id for no key update)
            update game set deadline = deadline + %s, revision = revision + 1
            from unfinished where game.id = unfinished.id"""
                .formatted(jump.interval()));
  }
}
