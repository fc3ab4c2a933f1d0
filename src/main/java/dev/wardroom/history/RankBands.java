package dev.wardroom.history;

import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.platform.database.Sql;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;

/**
 * Merges changed standings into the bands from which ranks are summed (see {@code V2__ranks.sql}).
 * Ranks are exact without this job, but it keeps them fast. Computing a rank reads about 200
 * standings, one count per 200 players above, and every change not merged yet.
 */
@Singleton
@Startup
final class RankBands {
  /**
   * About a megabyte of dead rows. Every rank query scans them, and autovacuum runs only once a
   * minute.
   */
  private static final int VACUUM_AFTER_CHANGES = 10_000;

  /**
   * A backlog or a long backup can bloat the table. Only then is truncating it worth an exclusive
   * lock.
   */
  private static final long SHRINK_ABOVE_BYTES = 8 << 20;

  private final Sql sql;
  private long foldedSinceVacuum;

  RankBands(Sql sql, Scheduler scheduler) {
    this.sql = sql;
    scheduler.every(Duration.ofSeconds(1), "ranks", this::fold);
    scheduler.every(Duration.ofSeconds(10), "ranks-shrink", this::shrink);
  }

  private void fold() {
    foldedSinceVacuum += number("select fold_ranks()");
    if (foldedSinceVacuum >= VACUUM_AFTER_CHANGES) {
      foldedSinceVacuum = 0;
      sql.update("vacuum (skip_locked) rank_change");
    }
  }

  /**
   * Truncates empty pages, which every rank query scans and which a quiet server would keep
   * forever.
   */
  private void shrink() {
    if (number("select pg_relation_size('rank_change')") > SHRINK_ABOVE_BYTES) {
      sql.update("vacuum (skip_locked, truncate) rank_change");
    }
  }

  private long number(String query) {
    return sql.query(query, row -> row.getLong(1)).get(0);
  }
}
