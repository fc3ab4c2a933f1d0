package dev.wardroom.faults;

import dev.wardroom.faults.check.LedgerReader;
import dev.wardroom.faults.check.SetBack;
import dev.wardroom.faults.check.Violation;
import dev.wardroom.faults.cluster.Cluster;
import dev.wardroom.faults.cluster.Node;
import dev.wardroom.faults.cluster.Postgres;
import dev.wardroom.faults.cluster.Replica;
import dev.wardroom.faults.cluster.Wait;
import dev.wardroom.faults.crowd.Crowd;
import dev.wardroom.faults.crowd.Recovery;
import dev.wardroom.testing.TestDatabase;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** The faults of PostgreSQL itself, which hit every node at once. */
final class DatabaseFaults {
  private static final Duration HEALTH_PATIENCE = Duration.ofSeconds(10);
  private static final long LOOK_EVERY_MS = 250;

  /** How long the nodes have to follow a jump of the clock before the next fault comes. */
  private static final long FOLLOW_MS = 2000;

  private final Cluster cluster;
  private final Crowd crowd;
  private final Leftovers leftovers;
  private final Consumer<Violation> found;

  DatabaseFaults(Cluster cluster, Crowd crowd, Leftovers leftovers, Consumer<Violation> found) {
    this.cluster = cluster;
    this.crowd = crowd;
    this.leftovers = leftovers;
    this.found = found;
  }

  Blow crash(Fault fault) throws IOException, InterruptedException {
    leftovers.interrupt();
    int processes = cluster.postgres().crash();
    Thread.sleep(fault.seconds() * 1000L);
    cluster.postgres().start();
    return resume(fault, "", processes);
  }

  /** Rows that fit into their pages are still written, heartbeats and many shots among them. */
  Blow fillDisk(Fault fault) throws IOException, InterruptedException {
    leftovers.interrupt();
    long before = crowd.playersPutOff();
    try {
      cluster.disk().fill();
      // If every move fits into its page, the nodes close their sockets once their heartbeats stop.
      Wait.until("a move or a socket is refused", () -> crowd.playersPutOff() > before);
      // A node whose own moves all fit has no reason to think that anything is wrong.
      refuseWrites(fault, 1);
    } finally {
      cluster.disk().free();
    }
    return resume(fault, "", (int) (crowd.playersPutOff() - before));
  }

  /** A session that begins meanwhile stays read-only for good, as on a demoted primary. */
  Blow makeReadOnly(Fault fault) throws InterruptedException, SQLException {
    leftovers.interrupt();
    long before = crowd.playersPutOff();
    try (Connection writable = cluster.postgres().access().connect()) {
      TestDatabase.run(writable, "alter database postgres set default_transaction_read_only = on");
      try {
        TestDatabase.run(
            writable,
            """
            select pg_terminate_backend(pid) from pg_stat_activity
            where backend_type = 'client backend' and pid <> pg_backend_pid()""");
        // Losing its connections can make a node close all its sockets before any move reaches it.
        Wait.until("a move or a socket is refused", () -> crowd.playersPutOff() > before);
        refuseWrites(fault, Plan.NODES);
      } finally {
        TestDatabase.run(writable, "alter database postgres reset default_transaction_read_only");
      }
    }
    return resume(fault, "", (int) (crowd.playersPutOff() - before));
  }

  /** The nodes reach the replica while it is still read-only. Nothing that is lost is excused. */
  Blow failOverSynchronously(Fault fault) throws IOException, InterruptedException, SQLException {
    Postgres old = cluster.postgres();
    Replica replica = cluster.startReplica();
    replica.makeSynchronous();
    awaitAMove();
    leftovers.interrupt();
    int processes = cluster.losePrimary();
    long until = System.currentTimeMillis() + fault.seconds() * 1000L;
    try {
      replica.finishReplay();
    } finally {
      cluster.switchTo(replica);
    }
    old.discard();
    sleepUntil(until);
    replica.promote();
    return resume(fault, "", processes);
  }

  /** The old primary is started once more, out of the nodes' reach, to see what only it has. */
  Blow failOverAsynchronously(Fault fault) throws IOException, InterruptedException, SQLException {
    Postgres old = cluster.postgres();
    Replica replica = cluster.startReplica();
    replica.fallBehind();
    long lagUntil = System.currentTimeMillis() + fault.lagMs();
    awaitAMove();
    sleepUntil(lagUntil);
    leftovers.interrupt();
    cluster.losePrimary();
    long until = System.currentTimeMillis() + fault.seconds() * 1000L;
    SetBack lost;
    try {
      replica.promote();
      old.start();
      sleepUntil(until);
      lost = LedgerReader.compare(old.access(), replica.postgres().access());
      crowd.timeline().add(lost);
    } finally {
      cluster.switchTo(replica);
    }
    old.discard();
    return resume(fault, ", " + lost, lost.eventsLost());
  }

  /** One player walks out first, so that a clock which the jump stops leaves a game unfinished. */
  Blow jumpClock(Fault fault) throws IOException, InterruptedException {
    leftovers.interrupt();
    crowd.haveOneWalkOut();
    try (WaitingOffer offer = new WaitingOffer(cluster.postgres().access())) {
      long from = System.currentTimeMillis();
      Duration offset = cluster.postgres().jumpClock(Duration.ofSeconds(fault.seconds()));
      crowd.timeline().clockJumped(from, offset);
      long followedBy = System.currentTimeMillis() + FOLLOW_MS;
      Blow blow = awaitPlayers(fault, "by " + fault.seconds() + " s", 1);
      sleepUntil(followedBy);
      if (!offer.keepsItsTime()) {
        found.accept(
            Violation.Rule.MOVED_EXPIRY.by(
                "a jump of " + fault.seconds() + " s changed the time left to a challenge"));
      }
      return blow;
    }
  }

  /**
   * Lets the fault last. In a long one, at least that many nodes must say that they are not ready.
   */
  private void refuseWrites(Fault fault, int nodes) throws InterruptedException {
    long until = System.currentTimeMillis() + fault.seconds() * 1000L;
    Set<Node> unready = new HashSet<>();
    do {
      for (Node node : cluster.nodes()) {
        if (node.readiness(HEALTH_PATIENCE) == 503) {
          unready.add(node);
        }
      }
      Thread.sleep(LOOK_EVERY_MS);
    } while (System.currentTimeMillis() < until);
    if (fault.isLong() && unready.size() < nodes) {
      found.accept(
          Violation.Rule.WRONG_HEALTH.by(
              "%s: in %d s, readiness failed on %d of the nodes"
                  .formatted(fault.kind().label, fault.seconds(), unready.size())));
    }
  }

  /** For when the database works again. */
  private Blow resume(Fault fault, String details, int hits) {
    Blow blow = awaitPlayers(fault, "for " + fault.seconds() + " s" + details, hits);
    for (Node node : cluster.nodes()) {
      Wait.until(
          node + " is ready again after: " + fault.kind().label,
          Duration.ofMillis(LOOK_EVERY_MS),
          () -> node.readiness(HEALTH_PATIENCE) == 200);
    }
    return blow;
  }

  private Blow awaitPlayers(Fault fault, String victim, int hits) {
    long from = System.currentTimeMillis();
    crowd.timeline().note(from, "the database is left alone again");
    Recovery recovery = crowd.followPlayers();
    recovery.struck();
    return Blow.afterRecovery(fault, victim, hits, recovery, from);
  }

  /** Returns once a shot is acknowledged that was sent after the call. */
  private void awaitAMove() {
    long now = System.currentTimeMillis();
    Wait.until("a move is made", () -> crowd.hadShotAcknowledgedThatWasSentAfter(now));
  }

  private static void sleepUntil(long moment) throws InterruptedException {
    Thread.sleep(Math.max(0, moment - System.currentTimeMillis()));
  }
}
