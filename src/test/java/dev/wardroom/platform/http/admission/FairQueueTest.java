package dev.wardroom.platform.http.admission;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FairQueueTest {
  private final List<String> started = new ArrayList<>();
  private final FairQueue queue = new FairQueue(1);

  @Test
  void addressesTakeTurns() {
    List.of("a1", "a2", "a3", "a4", "b1", "b2").forEach(this::add);
    assertThat(started).containsExactly("a1");

    for (int job = 0; job < 6; job++) {
      queue.finished();
    }
    add("c1");

    assertThat(started).containsExactly("a1", "a2", "b1", "a3", "b2", "a4", "c1");
  }

  @Test
  void onlyAJobThatWaitsCanBeCancelled() {
    Runnable running = add("a1");
    Runnable waiting = add("b1");
    add("c1");

    assertThat(queue.cancel("a", running)).isFalse();
    assertThat(queue.cancel("b", waiting)).isTrue();
    queue.finished();

    assertThat(started).containsExactly("a1", "c1");
  }

  /** The first letter is its address. */
  private Runnable add(String name) {
    Runnable start = () -> started.add(name);
    queue.add(name.substring(0, 1), start);
    return start;
  }
}
