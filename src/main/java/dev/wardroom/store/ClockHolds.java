package dev.wardroom.store;

import dev.wardroom.platform.Meters;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.jobs.DedicatedLoop;
import dev.wardroom.platform.jobs.DedicatedLoops;
import dev.wardroom.platform.jobs.Sweep;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Gives a player whom the server failed to serve the same grace period as after an outage. Until
 * that is written, the heartbeat lists the hold, and no node times the game out. Thread-safe, and
 * never blocks its callers.
 */
@Singleton
public final class ClockHolds {
  /** Extends the deadlines, and selects whether any were skipped because their row was locked. */
  private static final String GIVE_GRACE =
      """
      with grace as (select %s as until),
      owed as (select id from held_seat join game on id = game_id, grace
               where player_id = coalesce((select player_id from session where token_hash = ?), ?)
                 and game_id = coalesce(?, game_id) and deadline < until),
      free as (select id from game where id in (select id from owed) for no key update skip locked),
      given as (update game set deadline = greatest(deadline, until), revision = revision + 1
                from grace, free where game.id = free.id returning game.id)
      select count(*) > (select count(*) from given) from owed"""
          .formatted(GameClocks.GRACE_END);

  /** Limits the holds that wait for a token lookup, because anybody can send made-up tokens. */
  private static final int MAX_WITH_TOKENS = 20_000;

  /**
   * @param holder a player's id, or the hash of their session's token
   * @param gameId null for all of their games
   */
  private record Hold(String holder, @Nullable String gameId) {
    String subject() {
      return gameId == null ? holder : gameId;
    }
  }

  private final LongAdder count =
      Meters.fastCounter("clock.holds", "Moves and sockets that the server failed to take");

  /**
   * Maps each hold to the time of its last refusal, so that a refusal during a write is not lost.
   */
  private final Map<Hold, Long> holds = new ConcurrentHashMap<>();

  private final Sql sql;
  private final DedicatedLoop writeLoop;

  ClockHolds(Sql sql, DedicatedLoops loops) {
    this.sql = sql;
    this.writeLoop = loops.every(Duration.ofSeconds(1), "holds", this::giveGrace);
  }

  /**
   * Holds one game's clock after a refused move. It has no effect if the player has no seat there.
   */
  public void holdGame(String playerId, String gameId) {
    add(new Hold(playerId, gameId));
  }

  /** Holds the clocks of a player whose socket could not be served. */
  public void holdAllGames(String playerId) {
    add(new Hold(playerId, null));
  }

  /** Holds the clocks of a player whose session could not be looked up in the database. */
  public void holdGamesOfSession(String tokenHash) {
    if (holds.size() < MAX_WITH_TOKENS) {
      add(new Hold(tokenHash, null));
    }
  }

  /** The games, players and token hashes whose grace is not written yet. */
  public List<String> pending() {
    return holds.keySet().stream().map(Hold::subject).distinct().toList();
  }

  private void add(Hold hold) {
    holds.put(hold, System.nanoTime());
    count.increment();
    writeLoop.wake();
  }

  private void giveGrace() {
    Sweep.forEach(
        List.copyOf(holds.keySet()),
        hold -> {
          Long refusedAt = holds.get(hold);
          if (!sql.query(
                  GIVE_GRACE, row -> row.getBoolean(1), hold.holder(), hold.holder(), hold.gameId())
              .get(0)) {
            holds.remove(hold, refusedAt);
          }
        });
  }
}
