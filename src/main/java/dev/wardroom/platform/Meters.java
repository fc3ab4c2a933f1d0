package dev.wardroom.platform;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Refusal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Declares Prometheus metrics. Each name gets the prefix {@code wardroom_}. Thread-safe. */
public final class Meters {
  private static final String PREFIX = "wardroom.";

  /** Histogram buckets for latencies that a player notices. */
  public static final Duration[] LATENCY_BUCKETS =
      millis(1, 2, 5, 10, 25, 50, 100, 250, 1000, 5000);

  private static final Map<String, Counter> REFUSALS = new ConcurrentHashMap<>();

  static {
    declareRefusals(ErrorCode.values());
    declareRefusals(Refusal.Code.values());
  }

  private Meters() {}

  /** Registers a counter. {@code tags} alternates names and values. */
  public static Counter counter(String name, String description, String... tags) {
    return Counter.builder(PREFIX + name)
        .description(description)
        .tags(tags)
        .register(Metrics.globalRegistry);
  }

  /**
   * Registers a counter for hot paths, where Micrometer's own costs a microsecond per increment.
   * The caller must keep a reference, because the registry's is weak.
   */
  public static LongAdder fastCounter(String name, String description) {
    LongAdder count = new LongAdder();
    FunctionCounter.builder(PREFIX + name, count, LongAdder::sum)
        .description(description)
        .register(Metrics.globalRegistry);
    return count;
  }

  public static void gauge(
      String name, String description, Supplier<Number> value, String... tags) {
    Gauge.builder(PREFIX + name, value)
        .description(description)
        .tags(tags)
        .register(Metrics.globalRegistry);
  }

  public static Timer timer(String name, String description, Duration... buckets) {
    return Timer.builder(PREFIX + name)
        .description(description)
        .serviceLevelObjectives(buckets)
        .register(Metrics.globalRegistry);
  }

  public static DistributionSummary sizes(String name, String description, double... buckets) {
    return DistributionSummary.builder(PREFIX + name)
        .description(description)
        .serviceLevelObjectives(buckets)
        .register(Metrics.globalRegistry);
  }

  /** Starts each code's series at zero. Prometheus would otherwise miss its first increase. */
  public static void declareRefusals(Named[] codes) {
    Stream.of(codes).map(Named::id).forEach(Meters::refusals);
  }

  /** Counts a refusal that a client is about to be sent. */
  public static void refused(Problem problem) {
    refusals(problem.code()).increment();
  }

  private static Counter refusals(String code) {
    return REFUSALS.computeIfAbsent(
        code, unused -> counter("refusals", "Commands and requests refused", "code", code));
  }

  public static Duration[] millis(long... lengths) {
    return Arrays.stream(lengths).mapToObj(Duration::ofMillis).toArray(Duration[]::new);
  }
}
