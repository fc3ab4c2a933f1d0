package dev.wardroom.room;

import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.presence.Heartbeat;
import dev.wardroom.store.Overdue;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Ends the games that have run out of time. One that will not end delays no other. */
@Singleton
@Startup
final class Sweeper {
  /** So that a backlog of time-outs leaves the workers free for moves. */
  private static final int AT_ONCE = 200;

  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final Set<String> underWay = ConcurrentHashMap.newKeySet();
  private final Rooms rooms;
  private final Overdue overdue;
  private final Heartbeat heartbeat;

  Sweeper(Rooms rooms, Overdue overdue, Heartbeat heartbeat, Scheduler scheduler) {
    this.rooms = rooms;
    this.overdue = overdue;
    this.heartbeat = heartbeat;
    // Only a heartbeat can make a game overdue, so there is no use in looking between them.
    heartbeat.afterEachBeat(scheduler.every(Duration.ofHours(1), "sweeper", this::sweep)::wake);
  }

  private void sweep() {
    List<String> games = overdue.games(heartbeat.nodeId());
    for (int from = 0; from < games.size(); from += AT_ONCE) {
      CompletableFuture.allOf(
              games.subList(from, Math.min(games.size(), from + AT_ONCE)).stream()
                  .filter(underWay::add)
                  .map(this::expire)
                  .toArray(CompletableFuture[]::new))
          .completeOnTimeout(null, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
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
        .thenRun(() -> underWay.remove(gameId));
  }
}
