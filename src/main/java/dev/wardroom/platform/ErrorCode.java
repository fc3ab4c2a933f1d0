package dev.wardroom.platform;

import dev.wardroom.rules.Named;

/** The protocol's error codes, apart from those of {@link Refusal.Code}. */
public enum ErrorCode implements Named {
  MALFORMED_JSON(400),
  UNKNOWN_TYPE(400),
  MISSING_FIELD(400),
  WRONG_TYPE(400),
  BAD_VALUE(400),
  BAD_NAME(400),
  BAD_PASSWORD(400),
  BAD_TEXT(400),
  NOT_YOURSELF(400),
  UNAUTHENTICATED(401),
  WRONG_CREDENTIALS(401),
  FOREIGN_ORIGIN(403),
  BLOCKED(403),
  NOT_YOUR_CHALLENGE(403),
  NOT_FOUND(404),
  UNKNOWN_PLAYER(404),
  UNKNOWN_GAME(404),
  UNKNOWN_CHALLENGE(404),
  METHOD_NOT_ALLOWED(405),
  NOT_ACCEPTABLE(406),
  NAME_TAKEN(409),
  PLAYER_OFFLINE(409),
  CHALLENGE_CLOSED(409),
  ALREADY_PLAYING(409),
  NOT_FINISHED(409),
  TOO_MANY(409),
  TOO_LARGE(413),
  UNSUPPORTED_MEDIA_TYPE(415),
  RATE_LIMITED(429),
  QUEUE_COOLDOWN(429),
  INTERNAL_ERROR(500),
  TRY_AGAIN(503),
  OUTCOME_UNKNOWN(503);

  private final int status;

  ErrorCode(int status) {
    this.status = status;
  }

  public int status() {
    return status;
  }
}
