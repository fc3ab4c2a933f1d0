package dev.wardroom.privacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wardroom.testing.ServerProcess;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Times the deletion of a player with 20,000 matches. */
class ErasureBenchmark {
  @Test
  void aLongHistory() {
    try (ServerProcess server = ServerProcess.forBenchmarks("256m").start()) {
      LongHistory history = LongHistory.of(19_999, server.api(), server.database());
      server.database().run("analyze");
      long start = System.nanoTime();

      history.delete(server.api()).then().statusCode(204);
      long answered = System.nanoTime();
      await()
          .atMost(Duration.ofMinutes(10))
          .pollInterval(Duration.ofMillis(500))
          .until(history::isErased);

      System.out.printf(
          "Answered after %.2f s, and erased after %.1f s%n",
          (answered - start) / 1e9, (System.nanoTime() - start) / 1e9);
      assertThat(history.gamesWithTheName()).isEmpty();
    }
  }
}
