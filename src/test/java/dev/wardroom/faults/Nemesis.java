package dev.wardroom.faults;

import dev.wardroom.faults.check.Violation;
import dev.wardroom.faults.check.Violation.Rule;
import dev.wardroom.faults.cluster.Cluster;
import dev.wardroom.faults.cluster.Cut;
import dev.wardroom.faults.cluster.Node;
import dev.wardroom.faults.cluster.Relay;
import dev.wardroom.faults.cluster.StalledClients;
import dev.wardroom.faults.cluster.Wait;
import dev.wardroom.faults.crowd.Crowd;
import dev.wardroom.faults.crowd.Recovery;
import dev.wardroom.faults.crowd.TableHost;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Makes one fault happen, and waits until all whom it hit play on. A node may still be starting.
 */
final class Nemesis {
  /** Long enough for many moves to be decided that the database never hears of. */
  private static final long SWALLOW_MS = 500;

  private static final String MOST_MATCHES =
      """
      select name from player join match_seat on player_id = id where not unlisted
      group by name order by count(*) desc limit 1""";
  private static final Duration HEALTH_PATIENCE = Duration.ofSeconds(10);
  private static final Duration CUT_OFF_PATIENCE = Duration.ofSeconds(30);
  private static final Duration SIP_EVERY = Duration.ofMillis(500);

  private final Cluster cluster;
  private final Crowd crowd;
  private final Leftovers leftovers;
  private final int games;
  private final Consumer<Violation> found;
  private final DatabaseFaults database;

  Nemesis(Cluster cluster, Crowd crowd, Leftovers leftovers, int games, Consumer<Violation> found) {
    this.cluster = cluster;
    this.crowd = crowd;
    this.leftovers = leftovers;
    this.games = games;
    this.found = found;
    this.database = new DatabaseFaults(cluster, crowd, leftovers, found);
  }

  Blow inflict(Fault fault) throws IOException, InterruptedException, SQLException {
    if (fault.kind().heavy) {
      cluster.awaitAllUp();
    }
    Node node =
        Wait.forValue(
            games + " games are under way",
            () -> crowd.gamesUnderWay() >= games ? victim(fault) : Optional.empty());
    crowd.timeline().note(System.currentTimeMillis(), "begins: " + fault + ", with " + node);
    return switch (fault.kind()) {
      case KILL_NODE -> kill(fault, node);
      case STOP_NODE -> stop(fault, node);
      case FREEZE_NODE -> freeze(fault, node);
      case KILL_ALL -> killAll(fault);
      case CRASH_DATABASE -> database.crash(fault);
      case FULL_DISK -> database.fillDisk(fault);
      case READ_ONLY -> database.makeReadOnly(fault);
      case SYNC_FAILOVER -> database.failOverSynchronously(fault);
      case ASYNC_FAILOVER -> database.failOverAsynchronously(fault);
      case CLOCK_FORWARD, CLOCK_BACK -> database.jumpClock(fault);
      case SLOW_LINK -> slowLinks(fault);
      case STALLED_CLIENTS -> stallClients(fault, node);
      case CUT_MOVE_COMMIT -> cut(fault, node, Cut.Commit.STATEMENT, Cut.Loss.COMMIT);
      case CUT_MOVE_ANSWER -> cut(fault, node, Cut.Commit.STATEMENT, Cut.Loss.ANSWER);
      case CUT_TRANSACTION_COMMIT -> cut(fault, node, Cut.Commit.TRANSACTION, Cut.Loss.COMMIT);
      case CUT_TRANSACTION_ANSWER -> cut(fault, node, Cut.Commit.TRANSACTION, Cut.Loss.ANSWER);
      case DROP_NOTIFICATIONS -> dropNotifications(fault, node);
      case SKEW_CLOCK -> skew(fault, node);
    };
  }

  private Optional<Node> victim(Fault fault) {
    return IntStream.range(0, Plan.NODES)
        .mapToObj(step -> cluster.nodes().get((fault.node() + step) % Plan.NODES))
        .filter(node -> crowd.playingOn(node.index()) > games / 4 && node.isUp())
        .findFirst();
  }

  private Blow kill(Fault fault, Node node) {
    TableHost host = crowd.openTableOn(node.index());
    Wait.until("a table is open on " + node, () -> host.table() != null);
    Recovery recovery = follow(node);
    int players = recovery.waiting();
    long from = System.currentTimeMillis();
    node.kill();
    recovery.struck();
    leftovers.time(host, from);
    // Only then the restart, so that they must have played on elsewhere.
    Blow blow = Blow.afterRecovery(fault, node.toString(), players, recovery, from);
    node.launch();
    return blow;
  }

  private Blow stop(Fault fault, Node node) {
    Recovery recovery = follow(node);
    int players = recovery.waiting();
    long from = System.currentTimeMillis();
    recovery.struckOnceGoneFrom(node.index());
    node.terminate();
    Blow blow = Blow.afterRecovery(fault, node.toString(), players, recovery, from);
    node.launch();
    return blow;
  }

  private Blow freeze(Fault fault, Node node) throws IOException, InterruptedException {
    Recovery recovery = follow(node);
    int players = recovery.waiting();
    long from = System.currentTimeMillis();
    node.freeze();
    recovery.struck();
    Thread.sleep(fault.seconds() * 1000L);
    node.thaw();
    return Blow.afterRecovery(
        fault, node + " for " + fault.seconds() + " s", players, recovery, from);
  }

  private Blow killAll(Fault fault) throws InterruptedException {
    leftovers.interrupt();
    Recovery recovery = crowd.followPlayersOn(node -> true);
    int players = recovery.waiting();
    cluster.nodes().forEach(node -> node.relay().swallow());
    Thread.sleep(SWALLOW_MS);
    cluster.nodes().forEach(Node::kill);
    recovery.struck();
    cluster.nodes().forEach(Node::launch);
    Wait.until(
        "a node is up",
        Duration.ofMillis(100),
        () -> cluster.nodes().stream().anyMatch(Node::isUp));
    return Blow.afterRecovery(fault, "all nodes", players, recovery, System.currentTimeMillis());
  }

  private Blow cut(Fault fault, Node node, Cut.Commit commit, Cut.Loss loss) {
    Cut cut = new Cut(commit, loss);
    node.relay().arm(cut);
    Wait.until(node + " commits a game in a " + commit, cut::isMade);
    Recovery recovery = follow(node);
    recovery.struck();
    return Blow.afterRecovery(fault, node.toString(), 1, recovery, cut.madeAt());
  }

  private Blow dropNotifications(Fault fault, Node node) throws InterruptedException {
    Recovery recovery = follow(node);
    int before = node.relay().notificationsDropped();
    long from = System.currentTimeMillis();
    node.relay().dropNotifications(true);
    recovery.struck();
    Thread.sleep(fault.seconds() * 1000L);
    Wait.until(
        node + " is sent a notification", () -> node.relay().notificationsDropped() > before);
    node.relay().dropNotifications(false);
    int dropped = node.relay().notificationsDropped() - before;
    return Blow.afterRecovery(
        fault, node + " for " + fault.seconds() + " s", dropped, recovery, from);
  }

  private Blow skew(Fault fault, Node node) throws IOException {
    node.clock().jump(Duration.ofSeconds(fault.seconds()));
    Recovery recovery = follow(node);
    recovery.struck();
    return Blow.afterRecovery(
        fault, node + " by " + fault.seconds() + " s", 1, recovery, System.currentTimeMillis());
  }

  /** A node that is still starting is spared, as it would rightly give up on such a database. */
  private Blow slowLinks(Fault fault) throws InterruptedException {
    List<Relay> relays = cluster.nodes().stream().filter(Node::isUp).map(Node::relay).toList();
    int before = relays.stream().mapToInt(Relay::packetsDelayed).sum();
    relays.forEach(relay -> relay.delay(fault.lagMs()));
    Thread.sleep(fault.seconds() * 1000L);
    relays.forEach(relay -> relay.delay(0));
    long from = System.currentTimeMillis();
    Recovery recovery = crowd.followPlayers();
    recovery.struck();
    int packets = relays.stream().mapToInt(Relay::packetsDelayed).sum() - before;
    String victim = "by " + fault.lagMs() + " ms each way for " + fault.seconds() + " s";
    return Blow.afterRecovery(fault, victim, packets, recovery, from);
  }

  /** Only a long one lasts until the node must have cut off those who send nothing more. */
  private Blow stallClients(Fault fault, Node node) throws IOException, InterruptedException {
    String veteran =
        Wait.forValue(
            "a player has a match to download",
            () -> cluster.postgres().access().run(MOST_MATCHES).stream().findFirst());
    Recovery recovery = follow(node);
    long from = System.currentTimeMillis();
    int clients;
    try (StalledClients stalled = new StalledClients(node)) {
      clients = stalled.stall(veteran);
      recovery.struck();
      int health = 200;
      do {
        Thread.sleep(SIP_EVERY.toMillis());
        stalled.sip();
        health = health == 0 ? 0 : node.readiness(HEALTH_PATIENCE);
      } while (System.currentTimeMillis() < from + fault.seconds() * 1000L);
      if (health == 0) {
        found.accept(
            Rule.WRONG_HEALTH.by(node + " answered no health check beside stalled clients"));
      }
      if (fault.isLong()
          && !Wait.within(CUT_OFF_PATIENCE, SIP_EVERY, () -> stalled.sendersKeptWaiting() == 0)) {
        found.accept(
            Rule.NOT_CUT_OFF.by(
                node + " still waits for " + stalled.sendersKeptWaiting() + " bodies"));
      }
    }
    return Blow.afterRecovery(
        fault, node + " for " + fault.seconds() + " s", clients, recovery, from);
  }

  private Recovery follow(Node node) {
    return crowd.followPlayersOn(index -> index == node.index());
  }
}
