package dev.wardroom.store;

import dev.wardroom.platform.database.Sql;
import dev.wardroom.presence.Outage;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;

/** Which games have run out of time, when an outage is not held against their players. */
@Singleton
public final class Overdue {
  /** What players have, after an outage, to come back and move. */
  private static final Duration OUTAGE_GRACE = Duration.ofSeconds(30);

  private final Sql sql;

  Overdue(Sql sql) {
    this.sql = sql;
  }

  /**
   * Unfinished games whose deadline has passed while the server was there for the players: this
   * node has beaten since, and each node that a player is on has dealt with all that came before.
   */
  public List<String> games(String nodeId, int limit) {
    return sql.strings(
        """
        select id from game
        where ended_at is null and deadline < (select seen_at from node where id = ?)
          and not exists (select from presence join node on node.id = node_id
                          where player_id in (host_id, visitor_id) and caught_up_at <= deadline)
        order by deadline limit ?""",
        nodeId,
        limit);
  }

  /** Nobody loses on time to an outage. */
  void moveDeadlines(@Observes Outage outage) {
    List<String> players = outage.players();
    sql.update(
        """
        with grace as (select date_trunc('milliseconds', clock_timestamp()) + ? * interval '1 s' as until),
        short as (select id from game, grace
                  where ended_at is null and deadline < until and (? or host_id = any(?) or visitor_id = any(?))
                  order by id for no key update of game)
        update game set deadline = until, revision = revision + 1 from grace, short where game.id = short.id""",
        OUTAGE_GRACE.toSeconds(),
        players == null,
        players == null ? List.of() : players,
        players == null ? List.of() : players);
  }
}
