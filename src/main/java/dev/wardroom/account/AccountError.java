package dev.wardroom.account;

import dev.wardroom.platform.Meters;
import dev.wardroom.platform.error.ProblemCode;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The error codes of accounts, logins and sessions. */
public enum AccountError implements ProblemCode {
  BAD_NAME(400),
  BAD_PASSWORD(400),
  WRONG_CREDENTIALS(401),
  WRONG_PASSWORD(403),
  LOGIN_DISABLED(403),
  SIGNUP_REFUSED(403),
  SSO_FAILED(403),
  BANNED(403),
  UNKNOWN_PLAYER(404),
  UNKNOWN_SESSION(404),
  NAME_TAKEN(409),
  WRONG_PLAYER(409),
  SSO_UNAVAILABLE(503),
  SSO_MISCONFIGURED(503);

  private final int status;

  AccountError(int status) {
    this.status = status;
  }

  @Override
  public int status() {
    return status;
  }

  @Singleton
  static final class Metrics {
    void declare(@Observes StartupEvent event) {
      Meters.declareRefusals(values());
    }
  }
}
