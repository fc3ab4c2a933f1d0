package dev.wardroom.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.faults.check.Checker;
import dev.wardroom.faults.check.LedgerReader;
import dev.wardroom.faults.check.Violation;
import dev.wardroom.faults.cluster.Cluster;
import dev.wardroom.faults.cluster.Node;
import dev.wardroom.faults.cluster.ServerBuild;
import dev.wardroom.faults.cluster.Wait;
import dev.wardroom.faults.cluster.WallClock;
import dev.wardroom.faults.crowd.Crowd;
import dev.wardroom.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The fault run in short. It asserts what happened, and never how long that took. */
class FaultRunIT {

  @Test
  void nothingIsLostToOneFaultOfEachKind() throws IOException, InterruptedException, SQLException {
    if ("true".equals(System.getenv("CI"))) {
      assertThat(WallClock.canJump()).as(WallClock.MISSING).isTrue();
    }
    List<Fault.Kind> kinds =
        Stream.of(Fault.Kind.values()).filter(kind -> kind.obstacle().isEmpty()).toList();
    String options = "--games 30 --moves 3000 --pace 400 --faults " + kinds.size();

    Report report = new FaultRun(Plan.parse(options.split(" ", -1))).run();

    assertThat(report.violations()).isEmpty();
    assertThat(report.blows()).extracting(Blow::kind).containsExactlyInAnyOrderElementsOf(kinds);
    assertThat(report.blows())
        .allSatisfy(
            blow -> {
              assertThat(blow.hits()).isPositive();
              assertThat(blow.recoveryMs()).isNotEmpty();
            });
    assertThat(report.leftovers()).hasSize(1);
    assertThat(report.games())
        .anyMatch(game -> game.setup().terms().rated())
        .anyMatch(game -> game.againstCpu());
    assertThat(report.clientCounts())
        .containsKeys(
            "POST /accounts ok",
            "POST /sessions ok",
            "queue.join ok",
            "tournaments finished: swiss",
            "chat.send ok",
            "chat messages heard");
  }

  /** The run above does the same to the real server, when it kills all nodes. */
  @Test
  void aServerThatAnswersBeforeItCommitsIsCaught() throws IOException, SQLException {
    try (Cluster cluster = new Cluster(Path.of("target", "faults", "early-answers"))) {
      cluster.start(1, ServerBuild.Treatment.ANSWER_EARLY);
      Node node = cluster.nodes().get(0);
      TestDatabase database = cluster.postgres().access();
      try (Crowd crowd = new Crowd(() -> database, cluster.ports(), 10, 40, 1)) {
        Wait.until("the games are under way", () -> crowd.moves() >= 20);

        node.relay().swallow();
        long cutOffAt = System.currentTimeMillis();
        Wait.until(
            "a shot is acknowledged that cannot have been stored",
            () -> crowd.hadShotAcknowledgedThatWasSentAfter(cutOffAt));
        node.kill();

        assertThat(Checker.check(crowd.stop(), LedgerReader.read(database), cluster.logs()))
            .filteredOn(violation -> violation.rule() == Violation.Rule.LOST_MOVE)
            .extracting(Violation::evidence)
            .anyMatch(evidence -> evidence.startsWith("acknowledged but not stored"))
            .anyMatch(evidence -> evidence.startsWith("shown but not stored"));
      }
    }
  }
}
