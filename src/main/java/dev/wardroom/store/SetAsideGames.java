package dev.wardroom.store;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.account.Players;
import dev.wardroom.platform.Meters;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.jobs.Housekeeping;
import dev.wardroom.platform.jobs.Job;
import dev.wardroom.platform.jobs.Jobs;
import dev.wardroom.platform.jobs.Sweep;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Status;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.Startup;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;

/**
 * Quarantines games whose row cannot be read, because it is damaged or a later release wrote it.
 * Their seats are freed, and sweeps and listings skip them. The row is left untouched, and the game
 * is restored once it can be read.
 */
@Singleton
@Startup
final class SetAsideGames {
  private static final Logger LOG = Logger.getLogger(SetAsideGames.class);
  private static final String RESTORE_JOB = "set-aside";

  private final GameRows rows;
  private final Seats seats;
  private final Players players;
  private final Sql sql;
  private final Job restoreJob;
  private volatile int count;

  SetAsideGames(GameRows rows, Seats seats, Players players, Sql sql, Jobs jobs) {
    this.rows = rows;
    this.seats = seats;
    this.players = players;
    this.sql = sql;
    this.restoreJob = jobs.scheduled(RESTORE_JOB);
    Meters.gauge("games.set.aside", "Games whose stored record cannot be read", () -> count);
  }

  @Scheduled(identity = "unreadable", every = "1s", concurrentExecution = SKIP)
  @Housekeeping
  void setAsideNewOnes() {
    Sweep.forEach(
        Map.copyOf(rows.unreadable()).entrySet(),
        found -> {
          boolean isNew =
              QuarkusTransaction.requiringNew()
                  .call(() -> setAside(found.getKey(), found.getValue()));
          rows.unreadable().remove(found.getKey());
          if (isNew) {
            LOG.errorf(
                "Game %s cannot be read, and has been set aside: %s",
                found.getKey(), found.getValue());
            restoreJob.wake();
          }
        });
  }

  private boolean setAside(String gameId, String reason) {
    boolean isNew =
        1
            == sql.update(
                "insert into set_aside_game (game_id, reason) select id, ? from game where id = ? on conflict do nothing",
                reason,
                gameId);
    if (isNew) {
      seats.releaseUnreadable(gameId);
    }
    return isNew;
  }

  @Scheduled(identity = RESTORE_JOB, every = "1m", concurrentExecution = SKIP)
  @Housekeeping
  void restoreReadable() {
    List<String> ids = sql.strings("select game_id from set_aside_game");
    count = ids.size();
    Sweep.forEach(
        rows.games(ids),
        game -> {
          if (QuarkusTransaction.requiringNew().call(() -> restore(game.id()))) {
            LOG.infof("Game %s can be read again, and is no longer set aside.", game.id());
            restoreJob.wake();
          }
        });
  }

  /**
   * Restores a game, with the time that its clock had left. Throws a {@code Problem} while one of
   * its players is in another live game.
   */
  private boolean restore(String gameId) {
    boolean ours =
        1
            == sql.update(
                """
            with back as (delete from set_aside_game where game_id = ? returning *)
            update game set revision = revision + 1,
              deadline = greatest(date_trunc('milliseconds', deadline + (now() - set_aside_at)), %s)
            from back where id = game_id"""
                    .formatted(GameClocks.GRACE_END),
                gameId);
    StoredGame stored = rows.load(gameId);
    Game game = stored.game();
    if (ours && game.status() != Status.ENDED) {
      players.lockExisting(game.peopleIds());
      seats.claim(List.of(stored));
    }
    return ours;
  }
}
