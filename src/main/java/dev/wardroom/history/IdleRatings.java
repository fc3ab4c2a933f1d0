package dev.wardroom.history;

import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.RowLocks;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Increases idle players' rating deviations each day, which moves them down the leaderboard. */
@Singleton
@Startup
final class IdleRatings {
  private final DatabaseClock clock;

  IdleRatings(DatabaseClock clock, Scheduler scheduler) {
    this.clock = clock;
    scheduler.every(Duration.ofMinutes(10), "idle-ratings", this::ageAll).wake();
  }

  private void ageAll() {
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
