package dev.wardroom.lobby.rematch;

import static dev.wardroom.platform.jobs.Jobs.SPREAD;
import static dev.wardroom.socket.SocketCommand.okAfter;
import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.account.session.Access;
import dev.wardroom.platform.Frame;
import dev.wardroom.platform.cluster.Bus;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.jobs.Housekeeping;
import dev.wardroom.socket.Client;
import dev.wardroom.socket.Feed;
import dev.wardroom.socket.SocketCommand;
import dev.wardroom.socket.SocketFeature;
import dev.wardroom.store.GameRows;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Tells whoever looks at a finished game, such as a spectator, where its series goes on. Each node
 * asks the database once a second for all of its watchers, so starting a rematch costs nothing more
 * and there is no notification to lose.
 */
@Singleton
final class RematchWatchers implements SocketFeature {

  /** How many games of a series one answer looks ahead. */
  private static final int MAX_STEPS = 100;

  record Started(String game, String nextGame, String latestGame) {}

  private final Feed feed;
  private final GameRows games;
  private final Sql sql;
  private final Workers workers;

  RematchWatchers(GameRows games, Sql sql, Workers workers, Bus bus) {
    this.games = games;
    this.sql = sql;
    this.workers = workers;
    this.feed = new Feed("REMATCH", "rematches", bus);
  }

  @Override
  public List<SocketCommand<?>> commands() {
    return List.of(
        SocketCommand.of("rematch.watch", RematchFeature.OnGame.class, Access.PLAYER, this::watch),
        SocketCommand.of(
            "rematch.unwatch", RematchFeature.OnGame.class, Access.PLAYER, this::unwatch));
  }

  @Scheduled(
      identity = "watched-rematches",
      every = "1s",
      executionMaxDelay = SPREAD,
      concurrentExecution = SKIP)
  @Housekeeping
  void tellAllWatchers() {
    if (!feed.keys().isEmpty()) {
      tellWatchersOf(List.copyOf(feed.keys()));
    }
  }

  private CompletableFuture<?> watch(Client client, RematchFeature.OnGame on) {
    feed.checkSpace(client, on.game());
    return okAfter(
        workers.run(
            () -> {
              String game = games.load(on.game()).game().id();
              feed.join(client, game);
              tellWatchersOf(List.of(game));
            }));
  }

  private CompletableFuture<?> unwatch(Client client, RematchFeature.OnGame on) {
    feed.leave(client, on.game());
    return SocketCommand.ok();
  }

  private void tellWatchersOf(List<String> gameIds) {
    for (Started started : startedAfter(gameIds)) {
      Frame frame = Frame.of("rematch.started", started);
      for (Client watcher : feed.members(started.game())) {
        if (feed.leave(watcher, started.game())) {
          watcher.send(frame);
        }
      }
    }
  }

  private List<Started> startedAfter(List<String> gameIds) {
    return sql.query(
        """
        with recursive series (first_id, next_id, latest_id, steps) as (
          select game_id, next_game_id, next_game_id, 1 from rematch
          where game_id = any(?) and next_game_id is not null
          union all
          select first_id, next_id, next_game_id, steps + 1 from series join rematch on game_id = latest_id
          where next_game_id is not null and steps < ?)
        select distinct on (first_id) first_id, next_id, latest_id from series order by first_id, steps desc""",
        row -> new Started(row.getString(1), row.getString(2), row.getString(3)),
        gameIds,
        MAX_STEPS);
  }
}
