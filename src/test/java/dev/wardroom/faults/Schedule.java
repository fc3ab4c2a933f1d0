package dev.wardroom.faults;

import dev.wardroom.faults.Fault.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Draws a run's faults from its seed. Pure. */
final class Schedule {
  /** The shortest leaves many games exactly one shot behind. */
  private static final List<Integer> REPLICA_LAGS_MS = List.of(2000, 200, 700, 3000);

  private static final List<Integer> LINK_DELAYS_MS = List.of(100, 250, 25, 600);

  private Schedule() {}

  /** Every kind comes once before any comes twice. After that they come by weight. */
  static List<Fault> draw(long seed, int count, Set<Kind> kinds) {
    Random random = new Random(seed);
    List<Kind> chosen = new ArrayList<>();
    while (chosen.size() < count) {
      chosen.add(
          Collections.min(
              EnumSet.copyOf(kinds),
              Comparator.comparingDouble(
                  kind -> (double) Collections.frequency(chosen, kind) / kind.weight)));
    }
    Collections.shuffle(chosen, random);
    List<Fault> faults = new ArrayList<>();
    for (Kind kind : spaceOut(chosen)) {
      int earlier = (int) faults.stream().filter(fault -> fault.kind() == kind).count();
      int node = random.nextInt(Plan.NODES);
      faults.add(new Fault(kind, node, seconds(kind, earlier, random), lagMs(kind, earlier)));
    }
    return faults;
  }

  /** Puts light faults between the heavy ones, so that they fill the time that a restart takes. */
  private static List<Kind> spaceOut(List<Kind> kinds) {
    List<Kind> heavy = kinds.stream().filter(kind -> kind.heavy).toList();
    List<Kind> spaced = new ArrayList<>(kinds.stream().filter(kind -> !kind.heavy).toList());
    for (int index = 0; index < heavy.size(); index++) {
      spaced.add(index * kinds.size() / heavy.size(), heavy.get(index));
    }
    return spaced;
  }

  /** One outage in three is long. For most kinds that is the first, so a short run has it too. */
  private static int seconds(Kind kind, int earlier, Random random) {
    return switch (kind) {
      case FREEZE_NODE, CRASH_DATABASE, FULL_DISK, READ_ONLY, STALLED_CLIENTS ->
          earlier % 3 == 0 ? Fault.LONG_SECONDS : 1 + random.nextInt(6);
      case SYNC_FAILOVER, ASYNC_FAILOVER, SLOW_LINK ->
          earlier % 3 == 1 ? Fault.LONG_SECONDS : 1 + random.nextInt(3);
      case DROP_NOTIFICATIONS -> 2 + random.nextInt(4);
      case SKEW_CLOCK -> (random.nextBoolean() ? 1 : -1) * jumpSeconds(random);
      case CLOCK_FORWARD -> jumpSeconds(random);
      case CLOCK_BACK -> -jumpSeconds(random);
      default -> 0;
    };
  }

  private static int jumpSeconds(Random random) {
    return 120 + random.nextInt(7080);
  }

  private static int lagMs(Kind kind, int earlier) {
    return switch (kind) {
      case ASYNC_FAILOVER -> REPLICA_LAGS_MS.get(earlier % REPLICA_LAGS_MS.size());
      case SLOW_LINK -> LINK_DELAYS_MS.get(earlier % LINK_DELAYS_MS.size());
      default -> 0;
    };
  }
}
