package dev.wardroom.platform.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.wardroom.platform.Intervals;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SchedulerTest {
  private final Logger logger = Logger.getLogger("dev.wardroom.platform");
  private final List<LogRecord> logged = new CopyOnWriteArrayList<>();
  private final Handler handler =
      new Handler() {
        @Override
        public void publish(LogRecord line) {
          logged.add(line);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
      };

  @BeforeEach
  void listen() {
    logger.addHandler(handler);
  }

  @AfterEach
  void stopListening() {
    logger.removeHandler(handler);
  }

  private static RuntimeException databaseError(String state) {
    return new IllegalStateException(new SQLException("state " + state, state));
  }

  @Test
  void aFailingChoreLogsEachDifferentErrorOnce() throws InterruptedException {
    Queue<RuntimeException> failures =
        new ConcurrentLinkedQueue<>(
            List.of(
                databaseError("08006"),
                databaseError("08006"),
                databaseError("53100"),
                new IllegalStateException("a bug in a job"),
                new IllegalStateException("a bug in a job"),
                new IllegalStateException("another bug in a job")));
    Scheduler scheduler = new Scheduler(new Intervals(1));
    scheduler.every(
        Duration.ofMillis(1),
        "sample",
        () -> {
          if (!failures.isEmpty()) {
            throw failures.remove();
          }
        });

    scheduler.start(new StartupEvent());
    try {
      await()
          .untilAsserted(
              () -> assertThat(thrown()).containsExactly("a bug in a job", "another bug in a job"));
    } finally {
      scheduler.stop(new ShutdownEvent());
    }

    assertThat(logged).filteredOn(line -> line.getMessage().contains("job is waiting")).hasSize(2);
  }

  @Test
  void anItemThatFailsHoldsUpNoOtherUnlessTheDatabaseIsAway() {
    List<Integer> done = new ArrayList<>();
    Consumer<Integer> work =
        item -> {
          switch (item) {
            case 1 -> throw new IllegalArgumentException("an odd row");
            case 3 -> throw databaseError("08006");
            default -> done.add(item);
          }
        };

    assertThatThrownBy(() -> Scheduler.forEach(List.of(1, 2, 3, 4), work))
        .hasMessageContaining("08006");

    assertThat(done).containsExactly(2);
    assertThat(thrown()).containsExactly("an odd row");
  }

  private List<String> thrown() {
    return logged.stream()
        .flatMap(line -> Stream.ofNullable(line.getThrown()))
        .map(Throwable::getMessage)
        .toList();
  }
}
