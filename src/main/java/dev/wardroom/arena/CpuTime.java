package dev.wardroom.arena;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.function.Supplier;

/**
 * Sums thread CPU time, which unlike wall time is not inflated by a busy machine. Not thread-safe.
 */
final class CpuTime {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private long totalNanos;
  private long worstNanos;

  <T> T measure(Supplier<T> work) {
    long start = THREADS.getCurrentThreadCpuTime();
    T result = work.get();
    long nanos = THREADS.getCurrentThreadCpuTime() - start;
    totalNanos += nanos;
    worstNanos = Math.max(worstNanos, nanos);
    return result;
  }

  void add(CpuTime other) {
    totalNanos += other.totalNanos;
    worstNanos = Math.max(worstNanos, other.worstNanos);
  }

  double totalMillis() {
    return totalNanos / 1e6;
  }

  double worstMillis() {
    return worstNanos / 1e6;
  }
}
