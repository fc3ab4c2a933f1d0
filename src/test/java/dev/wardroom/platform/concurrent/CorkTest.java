package dev.wardroom.platform.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;

class CorkTest {
  private final List<Runnable> handedOver = new ArrayList<>();
  private final Executor other = handedOver::add;
  private final List<String> seen = new ArrayList<>();

  @Test
  void withoutACorkEachTaskIsHandedOverAtOnce() {
    Cork.execute(other, () -> seen.add("one"));
    Cork.execute(other, () -> seen.add("two"));
    assertThat(handedOver).hasSize(2);
  }

  @Test
  void anotherThreadIsWokenOnceAndGetsTheTasksInOrder() {
    Cork.around(
        () -> {
          Cork.execute(other, () -> seen.add("one"));
          Cork.around(() -> Cork.execute(other, () -> seen.add("two")));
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
                Cork.around(
                    () -> {
                      Cork.execute(other, () -> seen.add("other"));
                      Cork.execute(Cork.HERE, () -> seen.add("own"));
                      throw new IllegalStateException("failed");
                    }))
        .hasMessage("failed");
    handedOver.forEach(Runnable::run);
    assertThat(seen).containsExactly("own", "other");
  }
}
