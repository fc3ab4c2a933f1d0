package dev.wardroom.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wardroom.faults.Fault.Kind;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
  private static final Set<Kind> ALL = EnumSet.allOf(Kind.class);

  @Test
  void theSeedFixesTheFaults() {
    assertThat(Schedule.draw(1, 200, ALL))
        .isEqualTo(Schedule.draw(1, 200, ALL))
        .isNotEqualTo(Schedule.draw(2, 200, ALL));
  }

  @Test
  void theDefaultRunHasEveryKindAtLeastSixTimes() {
    Plan plan = Plan.parse();
    List<Fault> faults = Schedule.draw(plan.seed(), plan.faults(), ALL);

    assertThat(faults).hasSize(300);
    for (Kind kind : ALL) {
      assertThat(faults).filteredOn(fault -> fault.kind() == kind).hasSizeGreaterThanOrEqualTo(6);
    }
  }

  @Test
  void theShortestRunHasEveryKindAndOutagesThatOutlastTheClocks() {
    List<Fault> faults = Schedule.draw(7, ALL.size(), ALL);

    assertThat(faults).extracting(Fault::kind).containsExactlyInAnyOrderElementsOf(ALL);
    assertThat(faults)
        .filteredOn(fault -> fault.seconds() > 10)
        .extracting(Fault::kind)
        .contains(Kind.FREEZE_NODE, Kind.CRASH_DATABASE, Kind.FULL_DISK, Kind.READ_ONLY);
  }

  @Test
  void onlyTheChosenKindsComeAndSomeOfEachOutlastTheClocks() {
    Plan plan = Plan.parse("--kinds", "slow-link,sync-failover,async-failover");

    assertThat(Schedule.draw(1, 9, plan.kinds()))
        .filteredOn(Fault::isLong)
        .extracting(Fault::kind)
        .containsOnly(Kind.SLOW_LINK, Kind.SYNC_FAILOVER, Kind.ASYNC_FAILOVER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--help",
        "--games",
        "--games many",
        "--games 0",
        "--pace 10",
        "--nodes 5",
        "--kinds flood"
      })
  void wrongOptionsAreRefused(String options) {
    assertThatIllegalArgumentException().isThrownBy(() -> Plan.parse(options.split(" ", -1)));
  }
}
