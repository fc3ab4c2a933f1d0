package dev.wardroom.platform.concurrent;

import io.netty.util.internal.ThreadExecutorMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Holds back a thread's hand-overs to other threads until a piece of work is done. Waking an event
 * loop costs more than sending a frame, so a batch of moves wakes each loop once. Thread-safe.
 */
public final class Cork {
  /** Runs a task on the thread that hands it over. */
  public static final Executor HERE = Runnable::run;

  private static final ThreadLocal<@Nullable Cork> CURRENT = new ThreadLocal<>();

  private final Map<Executor, List<Runnable>> forOthers = new HashMap<>(4);
  private final Queue<Runnable> forSelf = new ArrayDeque<>(4);
  private final Executor self = currentLoop();

  private Cork() {}

  /** This thread's event loop, or else {@link #HERE}. */
  public static Executor currentLoop() {
    return Objects.requireNonNullElse(ThreadExecutorMap.currentExecutor(), HERE);
  }

  /** The work must not wait for anything that it hands over. */
  public static void around(Runnable work) {
    if (CURRENT.get() == null) {
      runAll(List.of(work));
    } else {
      work.run();
    }
  }

  /** The task must not throw. An executor that has shut down drops it. */
  public static void execute(Executor executor, Runnable task) {
    Cork cork = CURRENT.get();
    if (cork == null) {
      executeUnlessStopped(executor, task);
    } else if (executor.equals(cork.self) || executor.equals(HERE)) {
      cork.forSelf.add(task);
    } else {
      cork.forOthers.computeIfAbsent(executor, unused -> new ArrayList<>()).add(task);
    }
  }

  /** What a task hands to its own thread runs straight after it, while its data is in the cache. */
  private static void runAll(List<Runnable> tasks) {
    Cork cork = new Cork();
    CURRENT.set(cork);
    try {
      for (Runnable task : tasks) {
        task.run();
        cork.runOwn();
      }
    } finally {
      cork.runOwn();
      CURRENT.set(null);
      cork.forOthers.forEach(
          (executor, held) -> executeUnlessStopped(executor, () -> runAll(held)));
    }
  }

  private void runOwn() {
    for (Runnable task = forSelf.poll(); task != null; task = forSelf.poll()) {
      task.run();
    }
  }

  private static void executeUnlessStopped(Executor executor, Runnable task) {
    try {
      executor.execute(task);
    } catch (RejectedExecutionException stopped) {
      // Its sockets have closed with it.
    }
  }
}
