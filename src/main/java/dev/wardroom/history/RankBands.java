package dev.wardroom.history;

import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.platform.database.Sql;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;

/**
 * Folds changed standings into the bands that ranks are summed from, which {@code V2__ranks.sql}
 * describes. Ranks are exact without this. It keeps them quick: one reads about 200 standings, a
 * number for each 200 players above, and every change that is not folded yet.
 */
@Singleton
@Startup
final class RankBands {
  /** About a megabyte. Autovacuum comes once a minute, and every rank reads the dead rows too. */
  private static final int VACUUM_AFTER_CHANGES = 10_000;

  /** A backlog or a long backup can stretch the table. Only then is shrinking it worth a lock. */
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

  /** Every rank reads the empty pages too, and a quiet server would keep them for good. */
  private void shrink() {
    if (number("select pg_relation_size('rank_change')") > SHRINK_ABOVE_BYTES) {
      sql.update("vacuum (skip_locked, truncate) rank_change");
    }
  }

  private long number(String query) {
    return sql.query(query, row -> row.getLong(1)).get(0);
  }
}
