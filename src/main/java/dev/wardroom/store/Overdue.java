package dev.wardroom.store;

import dev.wardroom.platform.database.Sql;
import jakarta.inject.Singleton;
import java.util.List;

/** Which games have run out of time, when an outage is not held against their players. */
@Singleton
public final class Overdue {
  private final Sql sql;

  Overdue(Sql sql) {
    this.sql = sql;
  }

  /**
   * Unfinished games whose deadline has passed while the server was there for the players: this
   * node has beaten since, each node that a player is on has dealt with all that came before, and
   * no node holds their clock. A locked game is left for next time.
   */
  public List<String> games(String nodeId) {
    return sql.strings(
        """
        select id from game
        where ended_at is null and deadline < (select seen_at from node where id = ?)
          and not exists (select from presence join node on node.id = node_id
                          where player_id in (host_id, visitor_id) and caught_up_at <= deadline)
          and not exists (select from node where holds && (array[game.id, host_id, visitor_id]
                            || array(select token_hash from session where player_id in (host_id, visitor_id))))
          and not exists (select from set_aside_game where game_id = game.id)
        order by deadline for no key update skip locked""",
        nodeId);
  }
}
