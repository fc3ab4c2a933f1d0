package dev.wardroom.platform.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;

class HandoffBatchTest {
  private final List<Runnable> handedOver = new ArrayList<>();
  private final Executor other = handedOver::add;
  private final List<String> seen = new ArrayList<>();

  @Test
  void withoutACorkEachTaskIsHandedOverAtOnce() {
    HandoffBatch.execute(other, () -> seen.add("one"));
    HandoffBatch.execute(other, () -> seen.add("two"));
    assertThat(handedOver).hasSize(2);
  }

  @Test
  void anotherThreadIsWokenOnceAndGetsTheTasksInOrder() {
    HandoffBatch.around(
        () -> {
          HandoffBatch.execute(other, () -> seen.add("one"));
          HandoffBatch.around(() -> HandoffBatch.execute(other, () -> seen.add("two")));
          assertThat(handedOver).isEmpty();
        });
    assertThat(handedOver).hasSize(1);
    handedOver.get(0).run();
    assertThat(seen).containsExactly("one", "two");
  }

  @Test
  void whatWasHeldGoesOutEvenIfTheWorkFails() {
    assertThatThrownBy(
            () ->
                HandoffBatch.around(
                    () -> {
                      HandoffBatch.execute(other, () -> seen.add("other"));
                      HandoffBatch.execute(HandoffBatch.HERE, () -> seen.add("own"));
                      throw new IllegalStateException("failed");
                    }))
        .hasMessage("failed");
    handedOver.forEach(Runnable::run);
    assertThat(seen).containsExactly("own", "other");
  }
}
