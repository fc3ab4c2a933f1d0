package dev.wardroom.platform.http.admission;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Runs a fixed number of jobs at once, serving client addresses round-robin. An address with many
 * waiting jobs therefore delays another address by only one job. Thread-safe.
 */
final class FairQueue {
  private final Map<String, Set<Runnable>> waiting = new LinkedHashMap<>();
  private final int concurrency;
  private int free;

  FairQueue(int concurrency) {
    this.concurrency = concurrency;
    this.free = concurrency;
  }

  /**
   * Calls {@code start} now or when its turn comes, under this queue's lock. It must not block, and
   * its job must end with a call of {@link #finished}.
   */
  synchronized void add(String address, Runnable start) {
    if (free > 0) {
      free--;
      start.run();
    } else {
      waiting.computeIfAbsent(address, same -> new LinkedHashSet<>()).add(start);
    }
  }

  /** Returns whether the job was still waiting. */
  synchronized boolean cancel(String address, Runnable start) {
    Set<Runnable> jobs = waiting.get(address);
    boolean found = jobs != null && jobs.remove(start);
    waiting.remove(address, Set.of());
    return found;
  }

  synchronized boolean isIdle() {
    return free == concurrency;
  }

  /** Waits until no job runs or waits, or until the {@link System#nanoTime} given. */
  synchronized void awaitIdle(long deadline) throws InterruptedException {
    while (!isIdle() && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
  }

  synchronized void finished() {
    if (waiting.isEmpty()) {
      free++;
      notifyAll();
      return;
    }
    Map.Entry<String, Set<Runnable>> first = waiting.entrySet().iterator().next();
    String address = first.getKey();
    Set<Runnable> jobs = first.getValue();
    Runnable next = jobs.iterator().next();
    jobs.remove(next);
    waiting.remove(address);
    if (!jobs.isEmpty()) {
      waiting.put(address, jobs);
    }
    next.run();
  }
}
