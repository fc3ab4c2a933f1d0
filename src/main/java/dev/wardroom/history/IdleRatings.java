package dev.wardroom.history;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.RowLocks;
import dev.wardroom.platform.jobs.Housekeeping;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Increases idle players' rating deviations each day, which moves them down the leaderboard. */
@Singleton
final class IdleRatings {
  private final DatabaseClock clock;

  IdleRatings(DatabaseClock clock) {
    this.clock = clock;
  }

  @Scheduled(identity = "idle-ratings", every = "10m", concurrentExecution = SKIP)
  @Housekeeping
  void ageAll() {
    int aged;
    do {
      aged = QuarkusTransaction.requiringNew().call(this::ageSome);
    } while (aged == RowLocks.BATCH);
  }

  private int ageSome() {
    Instant now = clock.now();
    List<Standing> due =
        RowLocks.skipLocked(Standing.<Standing>find("agedAt <= ?1", now.minus(Duration.ofDays(1))));
    due.forEach(standing -> standing.age(now));
    return due.size();
  }
}
