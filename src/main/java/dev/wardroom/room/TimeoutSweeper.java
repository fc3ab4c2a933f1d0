package dev.wardroom.room;

import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.jobs.Jobs;
import dev.wardroom.presence.Heartbeat;
import dev.wardroom.store.OverdueGames;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Ends the games that have run out of time. A game that fails to end delays no other. */
@Singleton
@Startup
final class TimeoutSweeper {
  /** Limits concurrent expiries, so that a backlog of them leaves worker threads free for moves. */
  private static final int BATCH_SIZE = 200;

  private static final Duration BATCH_WAIT = Duration.ofSeconds(1);

  private final Set<String> inProgress = ConcurrentHashMap.newKeySet();
  private final Rooms rooms;
  private final OverdueGames overdue;
  private final Heartbeat heartbeat;

  TimeoutSweeper(Rooms rooms, OverdueGames overdue, Heartbeat heartbeat, Jobs jobs) {
    this.rooms = rooms;
    this.overdue = overdue;
    this.heartbeat = heartbeat;
    // A game becomes overdue only at a heartbeat, so the sweep runs after each one.
    heartbeat.afterEachBeat(jobs.onDemand("sweeper", this::sweep)::wake);
  }

  private void sweep() {
    List<String> games = overdue.games(heartbeat.nodeId());
    for (int from = 0; from < games.size(); from += BATCH_SIZE) {
      CompletableFuture.allOf(
              games.subList(from, Math.min(games.size(), from + BATCH_SIZE)).stream()
                  .filter(inProgress::add)
                  .map(this::expire)
                  .toArray(CompletableFuture[]::new))
          .completeOnTimeout(null, BATCH_WAIT.toMillis(), TimeUnit.MILLISECONDS)
          .join();
    }
  }

  private CompletableFuture<?> expire(String gameId) {
    return rooms
        .expire(gameId)
        .exceptionally(
            failure -> {
              Failures.explain(failure);
              return null;
            })
        .thenRun(() -> inProgress.remove(gameId));
  }
}
