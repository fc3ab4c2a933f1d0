package dev.wardroom.store;

import dev.wardroom.platform.database.Sql;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * Finds the games that have run out of time, excluding any whose players the server may have
 * failed.
 */
@Singleton
public final class OverdueGames {
  private final Sql sql;

  OverdueGames(Sql sql) {
    this.sql = sql;
  }

  /**
   * Returns the unfinished games whose deadline passed while the server was available. That means
   * that this node has sent a heartbeat since, that each player's node has finished every command
   * from before the deadline, and that no node holds the clock. Locked games are skipped until the
   * next sweep.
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
