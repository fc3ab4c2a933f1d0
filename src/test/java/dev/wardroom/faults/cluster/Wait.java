package dev.wardroom.faults.cluster;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ConditionTimeoutException;

/** Waiting, which in a fault run always has an end. */
public final class Wait {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Duration OFTEN = Duration.ofMillis(25);

  private Wait() {}

  /** Throws, naming what it waited for, if that takes so long that it will not happen. */
  public static void until(String what, Callable<Boolean> condition) {
    until(what, OFTEN, condition);
  }

  public static <T> T forValue(String what, Callable<Optional<T>> source) {
    return patiently(what, OFTEN).until(source, Optional::isPresent).orElseThrow();
  }

  /** For a condition that is costly to look at. */
  public static void until(String what, Duration between, Callable<Boolean> condition) {
    patiently(what, between).until(condition);
  }

  /** Whether it came true in time, for a promise whose breach does not end the run. */
  public static boolean within(Duration patience, Duration between, Callable<Boolean> condition) {
    try {
      patiently("a promise is kept", between).atMost(patience).until(condition);
      return true;
    } catch (ConditionTimeoutException broken) {
      return false;
    }
  }

  private static ConditionFactory patiently(String what, Duration between) {
    return Awaitility.await(what)
        .dontCatchUncaughtExceptions()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(between)
        .atMost(PATIENCE);
  }
}
