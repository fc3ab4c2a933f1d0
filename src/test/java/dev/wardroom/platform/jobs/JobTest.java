package dev.wardroom.platform.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class JobTest {
  private final Queue<Runnable> pool = new ArrayDeque<>();
  private final Job job = new Job("sample", pool::add);
  private final AtomicInteger runs = new AtomicInteger();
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

  private void start(Runnable work) {
    job.start(() -> job.run(work::run));
  }

  @Test
  void aFailingJobLogsEachDifferentErrorOnce() {
    start(() -> {});

    Stream.of(
            databaseError("08006"),
            databaseError("08006"),
            databaseError("53100"),
            new IllegalStateException("a bug in a job"),
            new IllegalStateException("a bug in a job"),
            new IllegalStateException("another bug in a job"))
        .forEach(
            failure ->
                job.run(
                    () -> {
                      throw failure;
                    }));

    assertThat(thrown()).containsExactly("a bug in a job", "another bug in a job");
    assertThat(logged).filteredOn(line -> line.getMessage().contains("job is waiting")).hasSize(2);
  }

  @Test
  void aJobThatIsWokenEarlyRunsOnceTheServerHasStarted() {
    job.wake();
    job.run(runs::incrementAndGet);
    assertThat(pool).isEmpty();

    start(runs::incrementAndGet);
    pool.remove().run();

    assertThat(runs).hasValue(1);
    assertThat(pool).isEmpty();
  }

  @Test
  void duringARunOtherRunsAreSkippedAndWakeUpsShareOneLaterRun() {
    start(runs::incrementAndGet);

    job.run(
        () -> {
          job.run(runs::incrementAndGet);
          job.wake();
          job.wake();
        });

    assertThat(runs).hasValue(0);
    pool.remove().run();
    assertThat(runs).hasValue(1);
    assertThat(pool).isEmpty();
  }

  @Test
  void onlyAJobThatIsLateIsWoken() {
    start(runs::incrementAndGet);

    job.wakeIfIdleFor(Duration.ofHours(1));
    assertThat(pool).isEmpty();

    await()
        .pollInSameThread()
        .untilAsserted(
            () -> {
              job.wakeIfIdleFor(Duration.ofMillis(1));
              assertThat(pool).hasSize(1);
            });
  }

  @Test
  void aStoppedJobNeitherRunsNorLogs() {
    start(runs::incrementAndGet);
    job.wake();

    job.run(
        () -> {
          job.wake();
          job.stop();
          throw new IllegalStateException("the pool is closed");
        });
    pool.remove().run();

    assertThat(runs).hasValue(0);
    assertThat(pool).isEmpty();
    assertThat(thrown()).isEmpty();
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

    assertThatThrownBy(() -> Sweep.forEach(List.of(1, 2, 3, 4), work))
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
