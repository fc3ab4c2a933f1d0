package dev.wardroom.platform.error;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.transaction.HeuristicMixedException;
import jakarta.transaction.RollbackException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/**
 * Translates exceptions into the {@link Problem} that a client gets, and logs those that are server
 * errors.
 */
public final class Failures {
  /** The SQLSTATE for a full disk. */
  public static final String DISK_FULL = "53100";

  /** The SQLSTATE for a write to a standby, or to a server that was made read-only. */
  public static final String READ_ONLY = "25006";

  private static final Logger LOG = Logger.getLogger(Failures.class);
  private static final Duration PAUSE = Duration.ofSeconds(1);

  /**
   * SQLSTATEs: connection, rolled back, out of resources, shut down or cancelled; a wait for a
   * lock, or a lease on locks, that ran out; and a primary that has become a standby.
   */
  private static final List<String> TRANSIENT_STATES =
      List.of("08", "40", "53", "57", "55P03", "25P03", "25P04", READ_ONLY);

  /**
   * The keys of recent log lines, for suppressing repeats during an outage or from a failing job.
   */
  private static final Cache<String, Boolean> LOGGED =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(30)).maximumSize(10_000).build();

  // This is static because exceptions are also translated outside beans.
  private static volatile Consumer<SQLException> databaseErrorListener = error -> {};

  private Failures() {}

  /** Passes every database error that is translated here to the listener, which must not block. */
  public static void onDatabaseError(Consumer<SQLException> listener) {
    databaseErrorListener = listener;
  }

  /** The database's own error among the failure's causes, if there is one. */
  public static Optional<SQLException> databaseErrorIn(Throwable failure) {
    return sqlErrorsIn(failure).filter(error -> error.getSQLState() != null).findFirst();
  }

  /** Whether the database failed, or the pool had no connection to it. */
  public static boolean involvesDatabase(Throwable failure) {
    return sqlErrorsIn(failure).findAny().isPresent();
  }

  private static Stream<SQLException> sqlErrorsIn(Throwable failure) {
    return causesOf(failure).filter(SQLException.class::isInstance).map(SQLException.class::cast);
  }

  /**
   * Returns the problem to send for a failure, and logs the failure if it is a server error.
   * Background work calls this for the logging alone.
   */
  public static Problem explain(Throwable failure) {
    databaseErrorIn(failure).ifPresent(databaseErrorListener);
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof Problem problem) {
        return problem;
      }
      // The transaction manager reports a link that broke during the commit as either of these.
      if (cause instanceof RollbackException || cause instanceof HeuristicMixedException) {
        LOG.warnf("A commit failed: %s", rootOf(cause));
        return outcomeUnknown();
      }
      if (cause instanceof SQLException sql && isTransient(sql)) {
        warnThrottled(sql);
        return unavailable(sql).withRetryAfter(PAUSE);
      }
      if (cause instanceof RejectedExecutionException) {
        return busy();
      }
    }
    if (shouldLog(rootOf(failure).toString())) {
      LOG.error("Unexpected failure", failure);
    }
    return new Problem(
        ErrorCode.INTERNAL_ERROR,
        "unexpected",
        "Something went wrong in the server, which has logged it.");
  }

  public static Problem busy() {
    return new Problem(
            ErrorCode.TRY_AGAIN, "busy", "The server is busy. Nothing changed; try again.")
        .withRetryAfter(PAUSE);
  }

  public static Problem outcomeUnknown() {
    return new Problem(
            ErrorCode.OUTCOME_UNKNOWN,
            "database-link-broke",
            "The link to the database broke, so this may or may not have happened. Send it again.")
        .withRetryAfter(PAUSE);
  }

  /**
   * Leaves a future to complete on its own. A {@link Problem} is ignored, and any other failure is
   * logged.
   */
  // This method exists to discard the future.
  @SuppressWarnings("FutureReturnValueIgnored")
  public static void fireAndForget(CompletionStage<?> work) {
    work.whenComplete(
        (result, failure) -> {
          if (failure != null) {
            explain(failure);
          }
        });
  }

  /** The failure itself, then its cause, and so on. */
  public static Stream<Throwable> causesOf(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
  }

  public static Throwable rootOf(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure : rootOf(cause);
  }

  private static boolean isTransient(SQLException failure) {
    String state = failure.getSQLState();
    // The pool's own errors, such as a timeout while waiting for a connection, have no SQLSTATE.
    return state == null || TRANSIENT_STATES.stream().anyMatch(state::startsWith);
  }

  private static Problem unavailable(SQLException failure) {
    return switch (String.valueOf(failure.getSQLState())) {
      case DISK_FULL ->
          new Problem(
              ErrorCode.TRY_AGAIN,
              "database-full",
              "The database's disk is full. Nothing changed; try again.");
      case READ_ONLY ->
          new Problem(
              ErrorCode.TRY_AGAIN,
              "database-read-only",
              "The database is read-only just now. Nothing changed; try again.");
      default ->
          new Problem(
              ErrorCode.TRY_AGAIN,
              "database-not-answering",
              "The database is not answering. Nothing changed; try again.");
    };
  }

  /** Returns whether a line with this key may be logged now, and if so records that it was. */
  public static boolean shouldLog(String key) {
    return LOGGED.asMap().putIfAbsent(key, true) == null;
  }

  private static void warnThrottled(SQLException failure) {
    String state = String.valueOf(failure.getSQLState());
    if (shouldLog(state)) {
      LOG.warnf("The database turned work away (SQLSTATE %s): %s", state, rootOf(failure));
    }
  }
}
