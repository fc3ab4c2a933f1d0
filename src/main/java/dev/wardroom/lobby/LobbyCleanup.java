package dev.wardroom.lobby;

import dev.wardroom.platform.Intervals;
import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.presence.Heartbeat;
import io.quarkus.arc.All;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Withdraws the live offers of players who have left. */
@Singleton
@Startup
final class LobbyCleanup {
  /** Long enough for a reload, or for a phone to change networks. */
  private static final Duration ABSENCE = Duration.ofSeconds(10);

  private final List<LiveOffers> offers;
  private final String absenteesQuery;
  private final Duration absence;
  private final Heartbeat heartbeat;
  private final Sql sql;
  private Map<String, Long> absentSince = Map.of();

  LobbyCleanup(
      @All List<LiveOffers> offers,
      Heartbeat heartbeat,
      Sql sql,
      Intervals intervals,
      Scheduler scheduler) {
    this.offers = offers;
    this.absenteesQuery =
        offers.stream()
            .map(LiveOffers::playersQuery)
            .collect(Collectors.joining(" union ", "(", ") except select player_id from online"));
    this.absence = intervals.scaled(ABSENCE);
    this.heartbeat = heartbeat;
    this.sql = sql;
    scheduler.every(Duration.ofSeconds(1), "absent-players", this::clearAbsentees);
  }

  private void clearAbsentees() {
    long now = System.nanoTime();
    Map<String, Long> absent = new HashMap<>();
    sql.strings(absenteesQuery)
        .forEach(player -> absent.put(player, absentSince.getOrDefault(player, now)));
    absentSince = absent;
    // Nothing is withdrawn just after an outage, when every player looks absent.
    if (heartbeat.steadyFor().compareTo(ABSENCE) > 0) {
      Scheduler.forEach(
          absent.entrySet(),
          since -> {
            if (now - since.getValue() >= absence.toNanos()) {
              Scheduler.forEach(offers, each -> each.withdrawAllOf(since.getKey()));
            }
          });
    }
  }
}
