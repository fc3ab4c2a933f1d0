package dev.wardroom.platform.concurrent;

import dev.wardroom.platform.Intervals;
import dev.wardroom.platform.LifecycleOrder;
import dev.wardroom.platform.error.Failures;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jboss.logging.Logger;

/** Runs recurring work. Each job has its own thread, so a slow one delays no other. */
@Singleton
public final class Scheduler {
  private static final Logger LOG = Logger.getLogger(Scheduler.class);

  private final List<Job> jobs = new CopyOnWriteArrayList<>();
  private final Intervals intervals;
  private boolean started;

  /** One recurring task. Its runs never overlap. */
  public static final class Job {
    private final String name;
    private final Runnable work;
    private final Semaphore wakeUps = new Semaphore(0);
    private final Thread thread;
    private volatile boolean stopped;

    /**
     * The kinds of failure logged since the last success. An outage would otherwise fill the log.
     */
    private final Set<String> logged = new HashSet<>();

    private Job(String name, Duration pause, Runnable work) {
      this.name = name;
      this.work = work;
      this.thread = Threads.named(name).newThread(() -> loop(pause));
    }

    /** Runs it now, or straight after the run under way. Calls that pile up share one run. */
    public void wake() {
      wakeUps.release();
    }

    private void loop(Duration pause) {
      try {
        while (true) {
          boolean unused = wakeUps.tryAcquire(pause.toMillis(), TimeUnit.MILLISECONDS);
          wakeUps.drainPermits();
          if (stopped) {
            return;
          }
          runOnce();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      } catch (Error e) {
        // The server stops, because a node without its writer or heartbeat would look ready but not
        // work.
        LOG.fatalf(e, "The %s job has died, so the server stops", name);
        Quarkus.asyncExit(1);
      }
    }

    private void runOnce() {
      try {
        work.run();
        logged.clear();
      } catch (RuntimeException e) {
        if (!stopped) {
          report(e);
        }
      }
    }

    /** {@link Failures#explain} itself logs the failures that are not the database's. */
    private void report(RuntimeException failure) {
      Throwable root = Failures.rootOf(failure);
      String kind =
          Failures.databaseErrorIn(failure)
              .map(SQLException::getSQLState)
              .orElse(root.getClass().getName());
      if (Failures.explain(failure).isTransient() && logged.add(kind)) {
        LOG.warnf("The %s job is waiting for the database: %s", name, root);
      }
    }
  }

  Scheduler(Intervals intervals) {
    this.intervals = intervals;
  }

  /**
   * Runs the work for each item, continuing past one that fails. Only a transient failure such as a
   * database outage, which would fail them all, stops the loop.
   */
  public static <T> void forEach(Collection<T> items, Consumer<T> work) {
    for (T item : items) {
      try {
        work.accept(item);
      } catch (RuntimeException e) {
        if (Failures.explain(e).isTransient()) {
          throw e;
        }
      }
    }
  }

  /** Declares a job, which first runs one pause after the server has started, or when woken. */
  public Job every(Duration pause, String name, Runnable work) {
    return everyUnscaled(intervals.scaled(pause), name, work);
  }

  /** Like {@link #every}, for a pause that is a safety margin, which tests must not shorten. */
  public synchronized Job everyUnscaled(Duration pause, String name, Runnable work) {
    Job job = new Job(name, pause, work);
    jobs.add(job);
    if (started) {
      job.thread.start();
    }
    return job;
  }

  synchronized void start(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event) {
    started = true;
    jobs.forEach(job -> job.thread.start());
  }

  void stop(@Observes @Priority(LifecycleOrder.JOBS) ShutdownEvent event)
      throws InterruptedException {
    for (Job job : jobs) {
      job.stopped = true;
      job.wake();
    }
    for (Job job : jobs) {
      job.thread.join(1000);
    }
  }
}
