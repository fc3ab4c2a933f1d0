package dev.wardroom.platform.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;

class LimitedExecutorTest {
  private final Queue<Runnable> pool = new ArrayDeque<>();
  private final List<Integer> done = new ArrayList<>();

  @Test
  void tasksBeyondTheLimitWaitInOrderAndThenAreRejected() {
    Executor limited = new LimitedExecutor(pool::add, 2, 3);
    List.of(1, 2, 3, 4, 5).forEach(task -> limited.execute(() -> done.add(task)));

    assertThatThrownBy(() -> limited.execute(() -> done.add(6)))
        .isInstanceOf(RejectedExecutionException.class);

    while (!pool.isEmpty()) {
      assertThat(pool).hasSize(Math.min(2, 5 - done.size()));
      pool.remove().run();
    }
    assertThat(done).containsExactly(1, 2, 3, 4, 5);
  }

  @Test
  void aTaskThatFailsGivesUpItsPlace() {
    Executor limited = new LimitedExecutor(pool::add, 1, 1);
    limited.execute(
        () -> {
          throw new IllegalStateException("a bug");
        });
    limited.execute(() -> done.add(2));

    assertThatThrownBy(pool.remove()::run).hasMessage("a bug");
    pool.remove().run();

    assertThat(done).containsExactly(2);
  }
}
