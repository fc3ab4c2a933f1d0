package dev.wardroom.notice.email;

import dev.wardroom.platform.concurrent.SharedPool;
import dev.wardroom.platform.concurrent.Threads;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.Failures;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;

/** Links that replace a forgotten password. A new password ends all of an account's links. */
@Singleton
public class ResetLinks {
  private static final int MAX_WAITING = 1000;

  private final MailSetup setup;
  private final MailboxQuota quota;
  private final EmailQueue queue;
  private final DatabaseClock clock;
  private final Executor pool;

  ResetLinks(
      MailSetup setup, MailboxQuota quota, EmailQueue queue, DatabaseClock clock, SharedPool pool) {
    this.setup = setup;
    this.quota = quota;
    this.queue = queue;
    this.clock = clock;
    this.pool = pool.limitedTo(1, MAX_WAITING);
  }

  /**
   * Sends a link for each account that has confirmed this address. It looks them up after it has
   * returned, so that the time it takes does not tell whether there are any.
   */
  public void request(String typed) {
    setup.requireEnabled();
    String address = AddressSyntax.require(typed);
    Failures.fireAndForget(
        Threads.run(pool, () -> QuarkusTransaction.requiringNew().run(() -> queueFor(address))));
  }

  /** Returns the id of the player whose link has this code. */
  @Transactional
  public Optional<String> ownerOf(String code) {
    return EmailLink.ownerOf(code, EmailLink.Purpose.RESET, clock.now());
  }

  private void queueFor(String address) {
    List<EmailAddress> rows =
        EmailAddress.list(
            "lower(confirmed) = ?1 and playerId in (select id from PlayerRow where passwordHash is not null) order by playerId",
            address.toLowerCase(Locale.ROOT));
    for (EmailAddress row : rows) {
      if (quota.trySpend(MailboxQuota.Limit.RESETS, address)) {
        queue.addLink(row.playerId, EmailLink.Purpose.RESET, Objects.requireNonNull(row.confirmed));
      }
    }
  }
}
