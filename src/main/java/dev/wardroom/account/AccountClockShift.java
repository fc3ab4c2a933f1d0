package dev.wardroom.account;

import dev.wardroom.platform.database.ClockJumped;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;

/**
 * Shifts session and mute times when the database's clock jumps, so that neither ends early or
 * late.
 */
@Singleton
final class AccountClockShift {
  /**
   * A smaller jump hardly affects a session's 60 days, and is not worth rewriting every session.
   */
  private static final Duration LARGE_JUMP = Duration.ofDays(1);

  void onClockJump(@Observes @Priority(ClockJumped.PLAYERS) ClockJumped jump) {
    boolean large = Math.abs(jump.byMs()) > LARGE_JUMP.toMillis();
    jump.shift("player", "muted_until is not null", "muted_until");
    if (large) {
      jump.shift("player", "issuer is not null", "provider_checked_at");
    }
    jump.shift("session", "renew_at is not null", "renew_at", "unrenewed_since");
    if (large) {
      jump.shift("session", "true", "seen_at");
    }
  }
}
