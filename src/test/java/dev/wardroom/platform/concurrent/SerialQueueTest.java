package dev.wardroom.platform.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SerialQueueTest {
  private final SerialQueue queue = new SerialQueue();
  private final List<String> seen = new ArrayList<>();

  private CompletableFuture<String> submit(String name, CompletableFuture<String> work) {
    return queue.submit(
        () -> {
          seen.add("start " + name);
          return work;
        });
  }

  @Test
  void aTaskStartsOnlyAfterTheOneBeforeHasBeenAnswered() {
    CompletableFuture<String> first = new CompletableFuture<>();
    CompletableFuture<Void> answered = submit("first", first).thenAccept(seen::add);
    CompletableFuture<String> second = submit("second", CompletableFuture.completedFuture("two"));
    assertThat(queue.depth()).isEqualTo(1);

    first.complete("answer first");

    assertThat(seen).containsExactly("start first", "answer first", "start second");
    assertThat(answered).isCompleted();
    assertThat(second).isCompletedWithValue("two");
    assertThat(queue.depth()).isZero();
  }

  @Test
  void aTaskThatFailsOrThrowsHoldsUpNoOther() {
    CompletableFuture<String> first = new CompletableFuture<>();
    CompletableFuture<String> failed = submit("first", first);
    CompletableFuture<String> thrown =
        queue.submit(
            () -> {
              throw new IllegalStateException();
            });
    CompletableFuture<String> last = submit("last", CompletableFuture.completedFuture("done"));

    first.completeExceptionally(new IllegalStateException());

    assertThat(failed).isCompletedExceptionally();
    assertThat(thrown).isCompletedExceptionally();
    assertThat(last).isCompletedWithValue("done");
  }

  @Test
  void aLongQueueOfFinishedTasksDoesNotOverflowTheStack() {
    CompletableFuture<String> first = new CompletableFuture<>();
    CompletableFuture<String> last = submit("first", first);
    for (int count = 0; count < 100_000; count++) {
      last = queue.submit(() -> CompletableFuture.completedFuture("done"));
    }
    first.complete("");
    assertThat(last).isCompletedWithValue("done");
  }

  @Test
  void tasksFromManyThreadsNeverOverlapAndNoneIsLost() {
    ExecutorService pool = Threads.pool("queue-test", 4, 100_000);
    int[] unguarded = {0};
    CompletableFuture.allOf(
            IntStream.range(0, 20_000)
                .mapToObj(
                    index ->
                        CompletableFuture.completedFuture(index)
                            .thenComposeAsync(
                                unused ->
                                    queue.submit(
                                        () -> {
                                          int before = unguarded[0];
                                          return Threads.call(
                                              index % 2 == 0 ? pool : Runnable::run,
                                              () -> unguarded[0] = before + 1);
                                        }),
                                pool))
                .toArray(CompletableFuture[]::new))
        .join();
    pool.shutdown();
    assertThat(unguarded[0]).isEqualTo(20_000);
  }

  @Test
  void theLongestWaitCountsFromSubmissionAndNotFromTheStart() {
    CompletableFuture<String> first = new CompletableFuture<>();
    CompletableFuture<String> unused = submit("first", first);
    unused = submit("second", new CompletableFuture<>());
    long submitted = System.nanoTime();
    await().until(() -> System.nanoTime() - submitted > 1_000_000);
    Duration queued = Duration.ofNanos(System.nanoTime() - submitted);

    first.complete("");

    assertThat(queue.longestWait()).isGreaterThanOrEqualTo(queued);
  }
}
