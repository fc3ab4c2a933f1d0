package dev.wardroom.presence;

import dev.wardroom.platform.Chores;
import dev.wardroom.platform.Failures;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Phase;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jboss.logging.Logger;

/** Keeps this node's row alive, clears away dead nodes, and reports the outages that it sees. */
@Singleton
public final class Heartbeat {
  private static final Logger LOG = Logger.getLogger(Heartbeat.class);
  private static final Duration PERIOD = Duration.ofSeconds(1);

  /** Half the shortest clock. A longer break between beats is an outage. */
  private static final Duration GAP = Duration.ofMillis(2500);

  private static final Duration DEAD_AFTER = Duration.ofSeconds(10);

  private final String nodeId = Ids.next();
  private final List<Runnable> afterBeat = new CopyOnWriteArrayList<>();
  private final Sql sql;
  private final Event<Outage> outages;
  private final DatabaseClock clock;
  private volatile long steadySince;
  private volatile int incarnation;
  private boolean left;

  Heartbeat(Sql sql, Event<Outage> outages, DatabaseClock clock, Chores chores) {
    this.sql = sql;
    this.outages = outages;
    this.clock = clock;
    chores.every(PERIOD, "heartbeat", this::beat);
  }

  public String nodeId() {
    return nodeId;
  }

  /** Rises when this node's row is made anew, and so has lost the rows that hung from it. */
  public int incarnation() {
    return incarnation;
  }

  /** How long this node has beaten without a gap. Before that, absence proves nothing. */
  public Duration steadyFor() {
    return Duration.ofMillis(clock.millis() - steadySince);
  }

  /** The action must not block. */
  public void afterEachBeat(Runnable action) {
    afterBeat.add(action);
  }

  void start(@Observes @Priority(Phase.JOIN_CLUSTER + 1) StartupEvent event) {
    beat();
  }

  /** Runs while the sockets are still open, so that their players count as cut off by us. */
  synchronized void leave(
      @Observes @Priority(Phase.LEAVE_CLUSTER) ShutdownDelayInitiatedEvent event) {
    left = true;
    try {
      QuarkusTransaction.requiringNew().run(() -> remove(nodeId));
    } catch (RuntimeException e) {
      LOG.warnf("Left without telling the database: %s", Failures.rootOf(e));
    }
  }

  private synchronized void beat() {
    if (left) {
      return;
    }
    clock.synchronize();
    if (QuarkusTransaction.requiringNew().call(this::record)) {
      incarnation = incarnation + 1;
    }
    afterBeat.forEach(Runnable::run);
    // After an outage of the database every node looks dead, until it has had time to beat again.
    if (steadyFor().compareTo(DEAD_AFTER) > 0) {
      QuarkusTransaction.requiringNew()
          .run(
              () ->
                  sql.strings(
                          "select id from node where seen_at < now() - ? * interval '1 s' for update skip locked",
                          DEAD_AFTER.toSeconds())
                      .forEach(this::remove));
    }
  }

  /** Returns whether the node's row is new. */
  private boolean record() {
    List<String> beating =
        sql.strings(
            "select id from node where seen_at > now() - ? * interval '1 ms'", GAP.toMillis());
    if (!beating.contains(nodeId)) {
      outages.fire(new Outage(beating.isEmpty() ? null : playersOn(nodeId)));
      steadySince = clock.millis();
    }
    // The transaction's start, so that a freeze within it still shows as a gap next time.
    return sql.update("update node set seen_at = now() where id = ?", nodeId) == 0
        && sql.update("insert into node values (?, now())", nodeId) == 1;
  }

  private void remove(String node) {
    outages.fire(new Outage(playersOn(node)));
    sql.update("delete from node where id = ?", node);
  }

  private List<String> playersOn(String node) {
    return sql.strings("select player_id from presence where node_id = ?", node);
  }
}
