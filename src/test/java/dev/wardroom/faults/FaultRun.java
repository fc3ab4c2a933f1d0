package dev.wardroom.faults;

import dev.wardroom.faults.check.Checker;
import dev.wardroom.faults.check.History;
import dev.wardroom.faults.check.Ledger;
import dev.wardroom.faults.check.LedgerReader;
import dev.wardroom.faults.check.Violation;
import dev.wardroom.faults.cluster.Cluster;
import dev.wardroom.faults.cluster.ServerBuild.Treatment;
import dev.wardroom.faults.cluster.Wait;
import dev.wardroom.faults.crowd.Crowd;
import dev.wardroom.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A whole run: start, play through the faults, end every game, check. See docs/performance.md. */
public final class FaultRun {
  /** From about this many faults on, there are enough restarts to repay a class archive. */
  private static final int LONG_RUN = 30;

  private final long startedAt = System.currentTimeMillis();
  private final List<Blow> blows = new ArrayList<>();
  private final List<Violation> violations = new ArrayList<>();
  private final Set<Fault.Kind> kinds = EnumSet.noneOf(Fault.Kind.class);
  private final Plan plan;

  FaultRun(Plan plan) {
    this.plan = plan;
    for (Fault.Kind kind : plan.kinds()) {
      kind.obstacle().ifPresentOrElse(this::say, () -> kinds.add(kind));
    }
  }

  /** Exits with 0 if the run passes, 1 if it fails, and 2 if the options are wrong. */
  public static void main(String... arguments)
      throws IOException, InterruptedException, SQLException {
    Plan plan;
    try {
      plan = Plan.parse(arguments);
      if (!Files.exists(plan.build().resolve("quarkus-run.jar"))) {
        throw new IllegalArgumentException("there is no quarkus-run.jar in " + plan.build());
      }
      if (plan.kinds().stream().allMatch(kind -> kind.obstacle().isPresent())) {
        throw new IllegalArgumentException(plan.kinds().iterator().next().obstacle().orElseThrow());
      }
    } catch (IllegalArgumentException wrong) {
      System.err.println(wrong.getMessage() + "\n" + Plan.USAGE);
      System.exit(2);
      return;
    }
    System.exit(new FaultRun(plan).run().violations().isEmpty() ? 0 : 1);
  }

  /**
   * Prints its progress and its report, and leaves the report and the logs in the plan's folder.
   */
  Report run() throws IOException, InterruptedException, SQLException {
    try (Cluster cluster = new Cluster(plan.output())) {
      say("starting " + plan);
      cluster.useBuild(plan.build());
      if (kinds.contains(Fault.Kind.FULL_DISK)) {
        cluster.mountSmallDisk();
      }
      if (kinds.contains(Fault.Kind.CLOCK_FORWARD) || kinds.contains(Fault.Kind.CLOCK_BACK)) {
        cluster.letDatabaseClockJump();
      }
      cluster.start(
          Plan.NODES, plan.faults() >= LONG_RUN ? Treatment.ARCHIVE_CLASSES : Treatment.NONE);
      Report report = runOn(cluster);
      System.out.println("\n" + report.text());
      Files.writeString(plan.output().resolve("report.md"), report.text());
      Files.write(
          plan.output().resolve("violations.txt"),
          violations.stream().map(Violation::toString).toList());
      return report;
    }
  }

  private Report runOn(Cluster cluster) throws IOException, InterruptedException, SQLException {
    Supplier<TestDatabase> database = () -> cluster.postgres().access();
    say("the nodes are up");
    try (Crowd crowd =
            new Crowd(database, cluster.ports(), plan.games(), plan.pace(), plan.seed());
        Leftovers leftovers = new Leftovers(database)) {
      Tournaments tournaments = new Tournaments(database, crowd.entrants());
      try {
        play(
            new Nemesis(cluster, crowd, leftovers, plan.games(), violations::add),
            crowd,
            tournaments);
        finish(cluster, crowd, leftovers, tournaments);
      } catch (RuntimeException | IOException | SQLException stuck) {
        // What was seen until now is still worth checking, and may say why.
        List<String> some = crowd.busy().stream().limit(6).toList();
        violations.add(Violation.Rule.STUCK.by(stuck + " Among the busy clients: " + some));
      }
      long moves = crowd.moves();
      long longestStallMs = crowd.longestStallMs();
      History history = crowd.stop();
      say("checking");
      Ledger ledger = LedgerReader.read(database.get());
      violations.addAll(Checker.check(history, ledger, cluster.logs()));
      violations.addAll(tournaments.check());
      Map<String, Long> counts = new TreeMap<>(history.counts());
      counts.putAll(tournaments.counts());
      return new Report(
          plan,
          Duration.ofMillis(System.currentTimeMillis() - startedAt),
          moves,
          longestStallMs,
          counts,
          ledger.games().stream().map(Ledger.GameRow::game).toList(),
          blows,
          leftovers.done(),
          violations);
    }
  }

  private void play(Nemesis nemesis, Crowd crowd, Tournaments tournaments)
      throws IOException, InterruptedException, SQLException {
    for (Fault fault : Schedule.draw(plan.seed(), plan.faults(), kinds)) {
      tournaments.renew();
      // By moves and not by time, so that the faults are spread over the whole run on any machine.
      awaitMoves(crowd, (long) plan.moves() * (blows.size() + 1) / (plan.faults() + 1));
      Blow blow = nemesis.inflict(fault);
      blows.add(blow);
      crowd
          .timeline()
          .note(
              System.currentTimeMillis(), "is over: " + fault.kind().label + ", " + blow.victim());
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

  private void finish(Cluster cluster, Crowd crowd, Leftovers leftovers, Tournaments tournaments) {
    say("letting the games end");
    crowd.finishGames();
    cluster.awaitAllUp();
    Wait.until("every tournament has finished", Duration.ofMillis(250), tournaments::windUp);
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
                    .run(
                        "select id from game where ended_at is null union all select id from ticket")
                    .isEmpty());
  }

  private void say(String what) {
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    System.out.println(
        now + " (" + (System.currentTimeMillis() - startedAt) / 1000 + " s) " + what);
  }
}
