package dev.wardroom.account.sso;

import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import jakarta.inject.Singleton;
import java.time.Instant;

/**
 * Records the provider's latest word on a user, which decides whether their bots may play. No
 * provider reports a deleted user, and a bot's token never passes through it. So bots stop an hour
 * after it refuses their owner, or has not confirmed them for {@link OidcSettings#botGrace}, and
 * start again at the owner's next login. Call these methods in a transaction.
 */
@Singleton
final class ProviderChecks {
  private final Sql sql;
  private final DatabaseClock clock;

  ProviderChecks(Sql sql, DatabaseClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** The provider has just logged the user in, or renewed their login. */
  void confirmed(String playerId) {
    sql.update(
        "update player set provider_checked_at = ?, provider_refused = false where id = ?",
        clock.now(),
        playerId);
  }

  /** The provider issued the user a token. That does not undo a refusal that came later. */
  void confirmedAt(String playerId, Instant issuedAt) {
    sql.update(
        """
        update player set provider_checked_at = ?, provider_refused = false
        where id = ? and provider_checked_at < ?""",
        issuedAt,
        playerId,
        issuedAt);
  }

  /** The provider has refused to renew the user's login. A second refusal gives no more time. */
  void refused(String playerId) {
    sql.update(
        """
        update player set provider_checked_at = ?, provider_refused = true
        where id = ? and not provider_refused""",
        clock.now(),
        playerId);
  }
}
