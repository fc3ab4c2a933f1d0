package dev.wardroom.presence;

import static java.util.Objects.requireNonNull;

import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Meters;
import dev.wardroom.platform.Phase;
import dev.wardroom.platform.cluster.Bus;
import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.platform.database.Database;
import dev.wardroom.platform.database.DatabaseHealth;
import dev.wardroom.platform.database.Lock;
import dev.wardroom.platform.database.Release;
import dev.wardroom.platform.database.ReservedConnection;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.error.Failures;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/**
 * Keeps this node's row alive, clears away dead nodes, and reports the outages that it sees. A beat
 * says that this node can commit moves, so there is none while the database's disk is full. It has
 * a connection of its own, which no other work can take.
 */
@Singleton
public final class Heartbeat {
  private static final String CLOCK_TOPIC = "CLOCK";
  private static final Logger LOG = Logger.getLogger(Heartbeat.class);
  private static final Duration PERIOD = Duration.ofSeconds(1);

  /** Half the shortest clock. A longer break between beats is an outage. */
  private static final Duration GAP = Duration.ofMillis(2500);

  private static final Duration DEAD_AFTER = Duration.ofSeconds(10);

  /** What a beat found. */
  private record Beat(boolean rowIsNew, boolean peerIsSilent, boolean clockSettled) {}

  private final String nodeId = Ids.next();
  private final List<Runnable> afterBeat = new CopyOnWriteArrayList<>();
  private final ReservedConnection connection;
  private final DatabaseHealth health;
  private final ClockWatch clockWatch;
  private final Bus bus;
  private final Event<Outage> outages;
  private volatile long steadySince = System.nanoTime();
  private volatile Supplier<Backlog> backlog = () -> Backlog.NONE;
  private volatile int incarnation;
  private int connectionsSeen;
  private boolean left;

  Heartbeat(
      Database database,
      DatabaseHealth health,
      ClockWatch clockWatch,
      Bus bus,
      Event<Outage> outages,
      Scheduler scheduler) {
    this.connection = database.reserveConnection();
    this.health = health;
    this.clockWatch = clockWatch;
    this.bus = bus;
    this.outages = outages;
    Scheduler.Job beating = scheduler.every(PERIOD, "heartbeat", this::beat);
    bus.subscribe(CLOCK_TOPIC, jumped -> beating.wake());
    Meters.gauge(
        "database.up",
        "1 while this node's heartbeats reach the database",
        () -> silentFor().compareTo(GAP) < 0 ? 1 : 0);
  }

  public String nodeId() {
    return nodeId;
  }

  /**
   * Rises when the rows that hang from this node's may not be as it wrote them: its row was made
   * anew, or it has reconnected, perhaps to a replica that lacks the last writes.
   */
  public int incarnation() {
    return incarnation;
  }

  /** How long this node has beaten without a gap. Before that, absence proves nothing. */
  public Duration steadyFor() {
    return silentFor().compareTo(GAP) < 0
        ? Duration.ofNanos(System.nanoTime() - steadySince)
        : Duration.ZERO;
  }

  /** Runs the action, which must not block, after each beat at which deadlines can be trusted. */
  public void afterEachBeat(Runnable action) {
    afterBeat.add(action);
  }

  public void reportBacklogBy(Supplier<Backlog> backlog) {
    this.backlog = backlog;
  }

  /** How long it is since a beat last reached the database. */
  public Duration silentFor() {
    return health.sinceLastBeat();
  }

  void start(@Observes @Priority(Phase.JOIN_CLUSTER + 1) StartupEvent event) {
    beat();
  }

  /** Call it while the sockets are still open, so that their players count as cut off by us. */
  public synchronized void leave() {
    left = true;
    try {
      connection.commit(sql -> lockAndRemove(sql, "id = ?", nodeId));
    } catch (RuntimeException e) {
      LOG.warnf("Left without telling the database: %s", Failures.rootOf(e));
    } finally {
      connection.close();
    }
  }

  private synchronized void beat() {
    if (left) {
      return;
    }
    Beat beat = commitBeat();
    if (beat.rowIsNew() || connectionsSeen != connection.timesOpened()) {
      connectionsSeen = connection.timesOpened();
      incarnation = incarnation + 1;
    }
    if (beat.rowIsNew()) {
      bus.announce();
    }
    if (beat.clockSettled()) {
      clockWatch.settle();
    }
    if (clockWatch.isSettled()) {
      afterBeat.forEach(Runnable::run);
    }
    if (beat.peerIsSilent()) {
      // It may have stopped over a full disk that nothing on this node has run into yet.
      health.probe(connection);
      removeDeadNodes();
    }
  }

  private Beat commitBeat() {
    try {
      if (health.isUnwritable()) {
        health.probe(connection);
      }
      Optional<Beat> beat = connection.commit(this::record);
      while (beat.isEmpty()) {
        bus.publish(CLOCK_TOPIC, "jumped");
        beat = connection.commit(this::record);
      }
      health.beatCommitted();
      return beat.get();
    } catch (RuntimeException e) {
      health.beatFailed(e);
      throw e;
    }
  }

  /** Gives nothing, and writes no beat, if it had to deal with a jump of the clock instead. */
  private Optional<Beat> record(Sql sql) {
    // Read first and then written as it is, so that a freeze after this shows as a gap next time.
    OptionalLong time = clockWatch.read(sql, nodeId);
    if (time.isEmpty()) {
      return Optional.empty();
    }
    Instant now = Instant.ofEpochMilli(time.getAsLong());
    Map<String, Integer> silences =
        sql.numbers(
            "select id, least(1e9, abs(extract(epoch from ? - seen_at)) * 1000)::integer, "
                + Lock.LEASE
                + " from node",
            now);
    bus.notePeers(silences.keySet().stream().anyMatch(id -> !id.equals(nodeId)));
    List<String> beating =
        silences.keySet().stream()
            .filter(id -> requireNonNull(silences.get(id)) < GAP.toMillis())
            .toList();
    // The row is locked before any game's, as it is by a node that removes this one.
    Backlog owed = backlog.get();
    Instant caughtUp = now.minus(owed.longestWait());
    boolean isNew =
        sql.update(
                    "update node set seen_at = ?, caught_up_at = ?, holds = ? where id = ?",
                    now,
                    caughtUp,
                    owed.holds(),
                    nodeId)
                == 0
            && sql.update(
                    "insert into node (seen_at, caught_up_at, holds, id, release, schema_version) values (?, ?, ?, ?, ?, ?)",
                    now,
                    caughtUp,
                    owed.holds(),
                    nodeId,
                    Release.current().version(),
                    Release.current().schema())
                == 1;
    boolean settling = clockWatch.isDueToSettle();
    if (settling || !beating.contains(nodeId)) {
      outages.fire(new Outage(sql, settling || beating.isEmpty() ? null : playersOn(sql, nodeId)));
      steadySince = System.nanoTime();
    }
    boolean peerIsSilent =
        silences.keySet().stream().anyMatch(id -> !id.equals(nodeId) && !beating.contains(id));
    return Optional.of(new Beat(isNew, peerIsSilent, settling));
  }

  /** After an outage of the database every node looks dead, until it has had time to beat again. */
  private void removeDeadNodes() {
    if (steadyFor().compareTo(DEAD_AFTER) > 0 && clockWatch.isSettled()) {
      // A row from the future is that of a node which died before the clock was set back.
      connection.commit(
          sql ->
              lockAndRemove(
                  sql,
                  "abs(extract(epoch from seen_at - (select seen_at from node where id = ?))) > "
                      + DEAD_AFTER.toSeconds(),
                  nodeId));
    }
  }

  /** It gives up on a locked game, which must not stop this node's own beats. */
  private List<String> lockAndRemove(Sql sql, String condition, String parameter) {
    List<String> nodes =
        sql.strings(
            "select id, set_config('lock_timeout', '1s', true), "
                + Lock.LEASE
                + " from node where "
                + condition
                + " for update skip locked",
            parameter);
    for (String node : nodes) {
      outages.fire(new Outage(sql, playersOn(sql, node)));
      sql.update("delete from node where id = ?", node);
    }
    return nodes;
  }

  private static List<String> playersOn(Sql sql, String node) {
    return sql.strings("select player_id from presence where node_id = ?", node);
  }
}
