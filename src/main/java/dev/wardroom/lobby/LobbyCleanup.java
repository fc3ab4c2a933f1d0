package dev.wardroom.lobby;

import static dev.wardroom.platform.jobs.Jobs.SPREAD;
import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.platform.Intervals;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.jobs.Housekeeping;
import dev.wardroom.platform.jobs.Sweep;
import dev.wardroom.presence.Heartbeat;
import io.quarkus.arc.All;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Withdraws the live offers of players who have left. */
@Singleton
final class LobbyCleanup {
  /** Long enough for a reload, or for a phone to change networks. */
  private static final Duration ABSENCE = Duration.ofSeconds(10);

  private final List<LiveOffers> offers;
  private final String absenteesQuery;
  private final Duration absence;
  private final Heartbeat heartbeat;
  private final Sql sql;
  private Map<String, Long> absentSince = Map.of();

  LobbyCleanup(@All List<LiveOffers> offers, Heartbeat heartbeat, Sql sql, Intervals intervals) {
    this.offers = offers;
    this.absenteesQuery =
        offers.stream()
            .map(LiveOffers::playersQuery)
            .collect(Collectors.joining(" union ", "(", ") except select player_id from online"));
    this.absence = intervals.scaled(ABSENCE);
    this.heartbeat = heartbeat;
    this.sql = sql;
  }

  @Scheduled(
      identity = "absent-players",
      every = "1s",
      executionMaxDelay = SPREAD,
      concurrentExecution = SKIP)
  @Housekeeping
  void clearAbsentees() {
    long now = System.nanoTime();
    Map<String, Long> absent = new HashMap<>();
    sql.strings(absenteesQuery)
        .forEach(player -> absent.put(player, absentSince.getOrDefault(player, now)));
    absentSince = absent;
    // Nothing is withdrawn just after an outage, when every player looks absent.
    if (heartbeat.steadyFor().compareTo(ABSENCE) > 0) {
      Sweep.forEach(
          absent.entrySet(),
          since -> {
            if (now - since.getValue() >= absence.toNanos()) {
              Sweep.forEach(offers, each -> each.withdrawAllOf(since.getKey()));
            }
          });
    }
  }
}
