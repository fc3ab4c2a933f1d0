package dev.wardroom.account;

import dev.wardroom.platform.database.ClockJumped;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Keeps a jump of the database's clock from ending a login, or from changing a mute's length. */
@Singleton
final class AccountTimes {
  /** Less than this hardly changes a login's 60 days, and is not worth rewriting every session. */
  private static final Duration LARGE_JUMP = Duration.ofDays(1);

  void followJump(@Observes @Priority(ClockJumped.PLAYERS) ClockJumped jump) {
    jump.shift("player", "muted_until is not null", "muted_until");
    jump.shift("session", "renew_at is not null", "renew_at");
    if (Math.abs(jump.byMs()) > LARGE_JUMP.toMillis()) {
      jump.shift("session", "true", "seen_at");
    }
  }
}
