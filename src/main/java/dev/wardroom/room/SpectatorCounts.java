package dev.wardroom.room;

import dev.wardroom.platform.database.Sql;
import dev.wardroom.presence.Heartbeat;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Counts each game's spectators across all nodes. Thread-safe, but only one thread may call {@link
 * #sync}.
 */
@Singleton
final class SpectatorCounts {
  private final Map<String, Integer> here = new ConcurrentHashMap<>();
  private final Sql sql;
  private final Heartbeat heartbeat;
  private volatile Map<String, Integer> elsewhere = Map.of();
  private Map<String, Integer> written = Map.of();
  private int writtenIncarnation;

  SpectatorCounts(Sql sql, Heartbeat heartbeat) {
    this.sql = sql;
    this.heartbeat = heartbeat;
  }

  void setHere(String gameId, int count) {
    here.compute(gameId, (unused, old) -> count == 0 ? null : count);
  }

  int total(String gameId) {
    return here.getOrDefault(gameId, 0) + elsewhere.getOrDefault(gameId, 0);
  }

  /** Exchanges counts with the other nodes, and returns the games whose total may have changed. */
  Set<String> sync() {
    Set<String> games = new HashSet<>(written.keySet());
    games.addAll(elsewhere.keySet());
    Map<String, Integer> counts = Map.copyOf(here);
    int incarnation = heartbeat.incarnation();
    if (!counts.equals(written) || incarnation != writtenIncarnation) {
      write(counts);
      written = counts;
      writtenIncarnation = incarnation;
    }
    elsewhere =
        sql.numbers(
            "select game_id, sum(count) from spectator_count where node_id <> ? group by game_id",
            heartbeat.nodeId());
    games.addAll(written.keySet());
    games.addAll(elsewhere.keySet());
    return games;
  }

  private void write(Map<String, Integer> counts) {
    List<String> games = List.copyOf(counts.keySet());
    // With the lock, a node row that is being deleted yields no rows, not a foreign key error.
    sql.update(
        """
        with gone as (delete from spectator_count where node_id = ? and game_id <> all(?))
        insert into spectator_count select game_id, node.id, count
        from unnest(?::text[], ?::integer[]) as watched (game_id, count), node where node.id = ?
        for key share of node
        on conflict (game_id, node_id) do update set count = excluded.count""",
        heartbeat.nodeId(),
        games,
        games,
        games.stream().mapToInt(game -> counts.getOrDefault(game, 0)).toArray(),
        heartbeat.nodeId());
  }
}
