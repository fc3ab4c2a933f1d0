package dev.wardroom.notice.email;

import dev.wardroom.platform.database.ClockJumped;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Limits what one mailbox is sent, whoever asks and on whichever node. The host's rate factor does
 * not apply, because the mailbox may be a stranger's.
 */
@Singleton
final class MailboxQuota {
  /** At most {@code count} messages within {@code period} of the first. */
  enum Limit {
    CONFIRMATIONS_A_DAY(3, Duration.ofDays(1)),
    CONFIRMATIONS_A_MONTH(10, Duration.ofDays(30)),
    RESETS(5, Duration.ofDays(1)),
    REMINDERS(25, Duration.ofDays(1));

    private final int count;
    private final Duration period;

    Limit(int count, Duration period) {
      this.count = count;
      this.period = period;
    }
  }

  private final Sql sql;
  private final DatabaseClock clock;

  MailboxQuota(Sql sql, DatabaseClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** Counts one message, unless the limit is reached. It is one statement, so nodes cannot race. */
  boolean trySpend(Limit limit, String address) {
    return sql.update(
            """
        insert into email_quota as quota values (?, 1, ?)
        on conflict (key) do update set
          used = case when quota.expires_at < now() then 1 else quota.used + 1 end,
          expires_at = case when quota.expires_at < now() then excluded.expires_at else quota.expires_at end
        where quota.expires_at < now() or quota.used < ?""",
            DigestUtils.sha256Hex(limit + " " + AddressSyntax.mailboxOf(address)),
            clock.now().plus(limit.period),
            limit.count)
        == 1;
  }

  void deleteExpired() {
    sql.update("delete from email_quota where expires_at < now()");
  }

  void onClockJump(@Observes @Priority(ClockJumped.OTHERS) ClockJumped jump) {
    jump.shift("email_quota", "true", "expires_at");
  }
}
