package dev.wardroom.platform.error;

/** The error codes that any feature may give. Each feature and the rules also have their own. */
public enum ErrorCode implements ProblemCode {
  MALFORMED_JSON(400),
  UNKNOWN_TYPE(400),
  MISSING_FIELD(400),
  WRONG_TYPE(400),
  BAD_VALUE(400),
  BAD_TEXT(400),
  NOT_YOURSELF(400),
  UNAUTHENTICATED(401),
  FOREIGN_ORIGIN(403),
  FORBIDDEN(403),
  NOT_FOUND(404),
  METHOD_NOT_ALLOWED(405),
  NOT_ACCEPTABLE(406),
  TOO_MANY(409),
  TOO_LARGE(413),
  UNSUPPORTED_MEDIA_TYPE(415),
  RATE_LIMITED(429),
  INTERNAL_ERROR(500),
  TRY_AGAIN(503),
  OUTCOME_UNKNOWN(503);

  private final int status;

  ErrorCode(int status) {
    this.status = status;
  }

  @Override
  public int status() {
    return status;
  }
}
