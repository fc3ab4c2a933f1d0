package dev.wardroom.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FeedRepairTest {
  private final List<String> repaired = new ArrayList<>();

  @Test
  void checksInQuickSuccessionRepairNothing() {
    FeedRepair<String> repair = new FeedRepair<>(Duration.ofHours(1), repaired::add);

    repair.found(Set.of("late"));
    repair.found(Set.of("late"));

    assertThat(repaired).isEmpty();
  }

  @Test
  void onlyAFindingThatLastsWithoutABreakIsRepaired() {
    FeedRepair<String> repair = new FeedRepair<>(Duration.ofMillis(1), repaired::add);
    repair.found(Set.of("lost", "late"));
    await()
        .pollInSameThread()
        .until(
            () -> {
              repair.found(Set.of("lost"));
              return !repaired.isEmpty();
            });

    repair.found(Set.of("late"));

    assertThat(repaired).containsExactly("lost");
  }
}
