package dev.wardroom.privacy;

import dev.wardroom.account.Deletions;
import dev.wardroom.account.Registry;
import dev.wardroom.account.session.Sessions;
import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.platform.concurrent.Threads;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Player;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/**
 * Deletes players. Their opponents keep the matches, against an anonymous name. The deletion is one
 * transaction, which marks the player for {@link Erasure}. Every node works through those marks in
 * the background, so the work outlasts a restart or an outage.
 */
@Singleton
@Startup
final class Eraser {
  /** The longest that a deletion's answer waits for the first step, which usually takes 0.1 s. */
  private static final Duration FIRST_STEP_WAIT = Duration.ofSeconds(5);

  private static final int MAX_WAITING_FIRST_STEPS = 100;
  private static final Duration POLL = Duration.ofSeconds(5);
  private static final Duration TIDY = Duration.ofMinutes(10);
  private static final Duration FIRST_RETRY = Duration.ofSeconds(5);
  private static final Duration LONGEST_RETRY = Duration.ofHours(1);

  /** A player's erasure, and when its next step is due. */
  private static final class Job {
    final Erasure.Progress progress;
    long dueAt = System.nanoTime();
    Duration retry = FIRST_RETRY;

    Job(String playerId) {
      progress = new Erasure.Progress(playerId);
    }

    void postpone(Duration pause) {
      dueAt = System.nanoTime() + pause.toNanos();
    }

    void backOff() {
      postpone(retry);
      Duration doubled = retry.multipliedBy(2);
      retry = doubled.compareTo(LONGEST_RETRY) < 0 ? doubled : LONGEST_RETRY;
    }
  }

  private final Executor firstSteps = Threads.pool("deletion", 1, MAX_WAITING_FIRST_STEPS);
  private final Registry registry;
  private final Deletions deletions;
  private final Erasure erasure;
  private final Scheduler.Job background;

  /** By player. Used only on the background thread. */
  private Map<String, Job> jobs = Map.of();

  Eraser(
      Registry registry,
      Deletions deletions,
      Sessions sessions,
      Erasure erasure,
      Scheduler scheduler) {
    this.registry = registry;
    this.deletions = deletions;
    this.erasure = erasure;
    this.background = scheduler.every(POLL, "eraser", this::stepEach);
    background.wake();
    scheduler
        .every(
            TIDY,
            "stale-guests",
            () -> {
              sessions.forgetExpired();
              deleteStaleGuests();
            })
        .wake();
  }

  /** Throws only if the deletion itself fails. Whatever fails after it is finished later. */
  void delete(Player player) {
    List<String> deleted = deletions.delete(player.id());
    Threads.call(firstSteps, () -> deleted.stream().filter(this::firstStepLeavesWork).count())
        .handle(
            (unfinished, failure) -> {
              if (failure != null || unfinished > 0) {
                background.wake();
              }
              return true;
            })
        .completeOnTimeout(false, FIRST_STEP_WAIT.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  /** Not while it is sanctioned, or its owner could simply make it again. */
  void deleteBot(Player bot) {
    Registry.Dossier dossier = registry.dossier(bot);
    if (dossier.banReason() != null || dossier.mutedUntil() != null) {
      throw new Problem(
          ErrorCode.FORBIDDEN, "A bot cannot be deleted while it is banned or muted.");
    }
    delete(bot);
  }

  private boolean firstStepLeavesWork(String playerId) {
    return step(new Job(playerId)) != Erasure.Outcome.FINISHED;
  }

  /** One step for each player in turn, so that a long history holds up nobody else's. */
  private void stepEach() {
    Map<String, Job> unfinished = new HashMap<>();
    boolean more = false;
    for (List<String> page = deletions.awaitingErasure("");
        !page.isEmpty();
        page = deletions.awaitingErasure(page.get(page.size() - 1))) {
      for (String playerId : page) {
        Job job = jobs.getOrDefault(playerId, new Job(playerId));
        Erasure.Outcome outcome =
            System.nanoTime() - job.dueAt < 0 ? Erasure.Outcome.BLOCKED : step(job);
        more |= outcome == Erasure.Outcome.MORE;
        if (outcome != Erasure.Outcome.FINISHED) {
          unfinished.put(playerId, job);
        }
      }
    }
    jobs = unfinished;
    if (more) {
      background.wake();
    }
  }

  private Erasure.Outcome step(Job job) {
    try {
      Erasure.Outcome outcome = erasure.step(job.progress);
      if (outcome == Erasure.Outcome.BLOCKED) {
        job.backOff();
      } else if (outcome == Erasure.Outcome.TAKEN) {
        job.postpone(POLL);
      }
      return outcome;
    } catch (RuntimeException failure) {
      if (!Failures.explain(failure).isTransient()) {
        job.backOff();
      }
      return Erasure.Outcome.BLOCKED;
    }
  }

  private void deleteStaleGuests() {
    for (List<String> page = deletions.staleGuests("");
        !page.isEmpty();
        page = deletions.staleGuests(page.get(page.size() - 1))) {
      for (String guestId : page) {
        try {
          deletions.delete(guestId);
        } catch (RuntimeException failure) {
          Failures.explain(failure); // Logs it. The guest is found again next time.
        }
      }
      background.wake();
    }
  }
}
