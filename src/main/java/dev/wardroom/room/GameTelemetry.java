package dev.wardroom.room;

import static java.util.Objects.requireNonNull;

import dev.wardroom.platform.LogContext;
import dev.wardroom.platform.Meters;
import dev.wardroom.platform.database.AfterCommit;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.store.GamesEnded;
import dev.wardroom.store.GamesStarted;
import io.micrometer.core.instrument.Counter;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.Map;
import org.jboss.logging.Logger;

/** Logs and counts games when their start or end commits, and when a failover sets them back. */
@Singleton
@Startup
final class GameTelemetry {
  private static final Logger LOG = Logger.getLogger("dev.wardroom.games");

  private final Counter started = Meters.counter("games.started", "Games whose second seat filled");
  private final Map<EndReason, Counter> ended = new EnumMap<>(EndReason.class);
  private final Counter setBack =
      Meters.counter(
          "games.set.back", "Games of which the database has lost events that this node had");
  private final AfterCommit afterCommit;

  GameTelemetry(AfterCommit afterCommit) {
    this.afterCommit = afterCommit;
    for (EndReason reason : EndReason.values()) {
      ended.put(reason, Meters.counter("games.ended", "Games that ended", "reason", reason.id()));
    }
  }

  void started(@Observes GamesStarted event) {
    event.games().forEach(game -> recordOnCommit(game, started, "started: " + game.ruleset().id()));
  }

  void ended(@Observes GamesEnded event) {
    for (Game game : event.games()) {
      EndReason reason = game.ending().orElseThrow().reason();
      if (game.isFilled(Seat.VISITOR)) {
        recordOnCommit(game, requireNonNull(ended.get(reason)), "ended: " + reason.id());
      }
    }
  }

  void setBack(Game game, String how) {
    setBack.increment();
    LogContext.about(
        game.id(),
        game.peopleIds(),
        () -> LOG.warn("Game " + game.id() + " was set back, as after a failover: " + how));
  }

  private void recordOnCommit(Game game, Counter counter, String what) {
    afterCommit.run(
        () -> {
          counter.increment();
          LogContext.about(
              game.id(), game.peopleIds(), () -> LOG.info("Game " + game.id() + " " + what));
        });
  }
}
