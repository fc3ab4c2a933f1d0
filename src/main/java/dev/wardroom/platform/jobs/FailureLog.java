package dev.wardroom.platform.jobs;

import dev.wardroom.platform.error.Failures;
import io.quarkus.runtime.Quarkus;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jboss.logging.Logger;

/**
 * Logs the failures of one recurring task, each kind once until the task next succeeds. An outage
 * would otherwise fill the log. Attempts must not overlap.
 */
final class FailureLog {
  private static final Logger LOG = Logger.getLogger(FailureLog.class);

  interface Work {
    void run() throws Exception;
  }

  private final String name;
  private final BooleanSupplier stopped;
  private final Set<String> logged = new HashSet<>();

  /** Nothing is logged once {@code stopped} holds, since the database may be gone by then. */
  FailureLog(String name, BooleanSupplier stopped) {
    this.name = name;
    this.stopped = stopped;
  }

  /** Runs the work, and throws nothing. */
  void attempt(Work work) {
    try {
      work.run();
      logged.clear();
    } catch (Exception e) {
      if (!stopped.getAsBoolean()) {
        report(e);
      }
    } catch (Error e) {
      // The server stops, because a node without its writer or heartbeat would look ready but not
      // work.
      if (!stopped.getAsBoolean()) {
        LOG.fatalf(e, "The %s job has died, so the server stops", name);
        Quarkus.asyncExit(1);
      }
    }
  }

  /** {@link Failures#explain} itself logs the failures that are not the database's. */
  private void report(Exception failure) {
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
