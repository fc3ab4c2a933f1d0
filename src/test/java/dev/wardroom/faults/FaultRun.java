package dev.wardroom.faults;

import dev.wardroom.faults.check.Checker;
import dev.wardroom.faults.check.History;
import dev.wardroom.faults.check.Ledger;
import dev.wardroom.faults.check.LedgerReader;
import dev.wardroom.faults.check.Violation;
import dev.wardroom.faults.cluster.Cluster;
import dev.wardroom.faults.cluster.ServerBuild.Treatment;
import dev.wardroom.faults.cluster.Wait;
import dev.wardroom.faults.cluster.WallClock;
import dev.wardroom.faults.crowd.Crowd;
import dev.wardroom.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A whole run: start, play through the faults, end every game, check. See docs/performance.md. */
public final class FaultRun {
  private static final Path OUTPUT = Path.of("target", "faults");

  /** From about this many faults on, there are enough restarts to repay a class archive. */
  private static final int LONG_RUN = 30;

  private final long startedAt = System.currentTimeMillis();
  private final List<Blow> blows = new ArrayList<>();
  private final List<Violation> violations = new ArrayList<>();
  private final Plan plan;

  FaultRun(Plan plan) {
    this.plan = plan;
  }

  /** Exits with 0 if the run passes, 1 if it fails, and 2 if the options are wrong. */
  public static void main(String... arguments)
      throws IOException, InterruptedException, SQLException {
    Plan plan;
    try {
      plan = Plan.parse(arguments);
    } catch (IllegalArgumentException wrong) {
      System.err.println(wrong.getMessage() + "\n" + Plan.USAGE);
      System.exit(2);
      return;
    }
    System.exit(new FaultRun(plan).run().violations().isEmpty() ? 0 : 1);
  }

  static Set<Fault.Kind> possibleKinds() {
    Set<Fault.Kind> kinds = EnumSet.allOf(Fault.Kind.class);
    if (!WallClock.canJump()) {
      kinds.remove(Fault.Kind.SKEW_CLOCK);
    }
    return kinds;
  }

  /** Prints its progress and its report, and leaves the report and the logs in target/faults. */
  Report run() throws IOException, InterruptedException, SQLException {
    try (Cluster cluster = new Cluster(OUTPUT)) {
      say("starting " + plan + (WallClock.canJump() ? "" : ". " + WallClock.MISSING));
      cluster.start(
          Plan.NODES, plan.faults() >= LONG_RUN ? Treatment.ARCHIVE_CLASSES : Treatment.NONE);
      Report report = runOn(cluster);
      System.out.println("\n" + report.text());
      Files.writeString(OUTPUT.resolve("report.md"), report.text());
      Files.write(
          OUTPUT.resolve("violations.txt"), violations.stream().map(Violation::toString).toList());
      return report;
    }
  }

  private Report runOn(Cluster cluster) throws IOException, InterruptedException, SQLException {
    TestDatabase database = cluster.postgres().access();
    say("the nodes are up");
    try (Crowd crowd =
            new Crowd(database, cluster.ports(), plan.games(), plan.pace(), plan.seed());
        Leftovers leftovers = new Leftovers(database)) {
      try {
        play(new Nemesis(cluster, crowd, leftovers, plan.games()), crowd);
        finish(cluster, crowd, leftovers);
      } catch (RuntimeException stuck) {
        // What was seen until now is still worth checking, and may say why.
        List<String> some = crowd.busy().stream().limit(6).toList();
        violations.add(Violation.Rule.STUCK.by(stuck + " Among the busy clients: " + some));
      }
      History history = crowd.stop();
      say("checking");
      Ledger ledger = LedgerReader.read(database);
      violations.addAll(Checker.check(history, ledger, cluster.logs()));
      return new Report(
          plan,
          Duration.ofMillis(System.currentTimeMillis() - startedAt),
          crowd.moves(),
          crowd.longestStallMs(),
          history.counts(),
          ledger.games().stream().map(Ledger.GameRow::game).toList(),
          blows,
          leftovers.done(),
          violations);
    }
  }

  private void play(Nemesis nemesis, Crowd crowd) throws IOException, InterruptedException {
    for (Fault fault : Schedule.draw(plan.seed(), plan.faults(), possibleKinds())) {
      // By moves and not by time, so that the faults are spread over the whole run on any machine.
      awaitMoves(crowd, (long) plan.moves() * (blows.size() + 1) / (plan.faults() + 1));
      Blow blow = nemesis.inflict(fault);
      blows.add(blow);
      say(
          "%d/%d %s, %s: %d players, the last played on after %d ms; %d moves so far"
              .formatted(
                  blows.size(),
                  plan.faults(),
                  fault.kind().label,
                  blow.victim(),
                  blow.recoveryMs().size(),
                  blow.recoveryMs().stream().mapToLong(ms -> ms).max().orElse(0),
                  crowd.moves()));
    }
    awaitMoves(crowd, plan.moves());
  }

  /** In steps, so that only a lack of progress exhausts the wait. */
  private void awaitMoves(Crowd crowd, long target) {
    for (long made = crowd.moves(); made < target; made = crowd.moves()) {
      long step = Math.min(target, made + plan.pace());
      Wait.until(step + " moves are made", () -> crowd.moves() >= step);
    }
  }

  private void finish(Cluster cluster, Crowd crowd, Leftovers leftovers) {
    say("letting the games end");
    crowd.finishGames();
    cluster.awaitAllUp();
    Wait.until(
        "the killed nodes' presence and tables are gone", () -> leftovers.pending().isEmpty());
    Wait.until(
        "every game has ended, and its players and spectators have seen that",
        Duration.ofMillis(250),
        () ->
            crowd.busy().isEmpty()
                && cluster
                    .postgres()
                    .access()
                    .run("select id from game where ended_at is null")
                    .isEmpty());
  }

  private void say(String what) {
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    System.out.println(
        now + " (" + (System.currentTimeMillis() - startedAt) / 1000 + " s) " + what);
  }
}
