package dev.wardroom.notice.outbox;

import static dev.wardroom.platform.jobs.Jobs.SPREAD;
import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.notice.NoticeRelevance;
import dev.wardroom.platform.Meters;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.jobs.Housekeeping;
import dev.wardroom.platform.jobs.Job;
import dev.wardroom.platform.jobs.Jobs;
import dev.wardroom.platform.jobs.Sweep;
import io.micrometer.core.instrument.Counter;
import io.quarkus.arc.All;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/**
 * Sends the outbox's messages, and retries those that fail. No thread waits for the network, and
 * each channel has its own limit on attempts under way, so one that hangs delays no other.
 */
@Singleton
final class Dispatcher {
  static final String JOB = "outbox";

  private static final Logger LOG = Logger.getLogger(Dispatcher.class);
  private static final int MAX_UNDER_WAY = 32;
  private static final Duration TIME_LIMIT = Duration.ofSeconds(30);
  private static final Duration LEASE = Duration.ofMinutes(2);

  /** The waits between attempts. A message is given up when they are used up. */
  private static final List<Duration> WAITS =
      List.of(
          Duration.ofSeconds(10),
          Duration.ofMinutes(1),
          Duration.ofMinutes(5),
          Duration.ofMinutes(30),
          Duration.ofHours(2));

  private record Attempt(Sender sender, Outbox.Claim claim, CompletableFuture<SendResult> result) {}

  /** Only the job uses it. */
  private final List<Attempt> underWay = new ArrayList<>();

  private final List<Sender> senders;
  private final Outbox outbox;
  private final NoticeRelevance relevance;
  private final DatabaseClock clock;
  private final Job job;
  private final ChannelHealth health;

  Dispatcher(
      @All List<Sender> senders,
      Outbox outbox,
      NoticeRelevance relevance,
      DatabaseClock clock,
      Jobs jobs,
      ChannelHealth health) {
    this.health = health;
    this.senders = senders;
    this.outbox = outbox;
    this.relevance = relevance;
    this.clock = clock;
    this.job = jobs.scheduled(JOB);
    senders.forEach(
        sender -> Stream.of(SendResult.Status.values()).forEach(status -> counter(sender, status)));
  }

  @Scheduled(identity = JOB, every = "5s", executionMaxDelay = SPREAD, concurrentExecution = SKIP)
  @Housekeeping
  void dispatch() {
    Sweep.forEach(
        underWay.stream().filter(attempt -> attempt.result().isDone()).toList(), this::finish);
    for (Sender sender : senders) {
      int room =
          MAX_UNDER_WAY
              - (int) underWay.stream().filter(each -> each.sender().equals(sender)).count();
      if (sender.isEnabled() && room > 0) {
        List<Outbox.Claim> claims = outbox.claim(sender.channel(), room, LEASE);
        Sweep.forEach(claims, claim -> start(sender, claim));
        if (claims.size() == room) {
          job.wake();
        }
      }
    }
  }

  private void start(Sender sender, Outbox.Claim claim) {
    if (!isWorthSending(claim)) {
      outbox.remove(claim);
      return;
    }
    CompletableFuture<SendResult> result =
        sender
            .send(claim.delivery())
            .orTimeout(TIME_LIMIT.toMillis(), TimeUnit.MILLISECONDS)
            .exceptionally(Dispatcher::resultOf);
    underWay.add(new Attempt(sender, claim, result));
    Failures.fireAndForget(result.thenRun(job::wake));
  }

  /** The number of attempts is checked here too, for those whose node died before their result. */
  private boolean isWorthSending(Outbox.Claim claim) {
    String noticeId = claim.delivery().noticeId();
    return claim.attempt() <= WAITS.size() + 1
        && claim.delivery().expiresAt().isAfter(clock.now())
        && (noticeId == null || relevance.isWorthSending(noticeId));
  }

  /** Only the failure's type is kept, since its message may quote an address. */
  private static SendResult resultOf(Throwable failure) {
    Throwable root = Failures.rootOf(failure);
    return SendResult.failed(
        root instanceof TimeoutException ? "no answer in time" : root.getClass().getSimpleName());
  }

  /** During an outage of the database the result is kept, so that the message is not sent again. */
  private void finish(Attempt attempt) {
    SendResult result = attempt.result().join();
    try {
      QuarkusTransaction.requiringNew().run(() -> record(attempt, result));
    } catch (RuntimeException e) {
      if (Failures.explain(e).isTransient()) {
        throw e;
      }
    }
    underWay.remove(attempt);
    counter(attempt.sender(), result.status()).increment();
    String channel = attempt.sender().channel();
    if (!result.cause().isEmpty() && Failures.shouldLog(channel + " " + result.cause())) {
      LOG.warnf("A message by %s was not delivered: %s", channel, result.cause());
    }
  }

  private void record(Attempt attempt, SendResult result) {
    Outbox.Claim claim = attempt.claim();
    attempt.sender().onResult(claim.delivery(), result);
    if (result.status() == SendResult.Status.FAILED && claim.attempt() <= WAITS.size()) {
      outbox.retryLater(
          claim, Collections.max(List.of(WAITS.get(claim.attempt() - 1), result.retryAfter())));
    } else {
      outbox.remove(claim);
    }
    health.record(attempt.sender().channel(), result);
  }

  private static Counter counter(Sender sender, SendResult.Status status) {
    return Meters.counter(
        "deliveries",
        "Attempts to send a push or an e-mail",
        "channel",
        sender.channel(),
        "result",
        status.id());
  }
}
