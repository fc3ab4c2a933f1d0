package dev.wardroom.notice.outbox;

import dev.wardroom.rules.Named;
import java.time.Duration;

/**
 * What became of one attempt to send.
 *
 * @param cause for the log, so it must hold no address and no text of a user's
 * @param retryAfter the least time to wait before the next attempt
 */
public record SendResult(Status status, String cause, Duration retryAfter) {
  public static final SendResult SENT = new SendResult(Status.SENT, "", Duration.ZERO);

  /** The recipient no longer exists, or no longer wants it. */
  public static final SendResult GONE = new SendResult(Status.GONE, "", Duration.ZERO);

  /** Only a message that has {@code FAILED} is tried again. */
  public enum Status implements Named {
    SENT,
    GONE,
    REFUSED,
    FAILED
  }

  /** The other side will never take this message. */
  public static SendResult refused(String cause) {
    return new SendResult(Status.REFUSED, cause, Duration.ZERO);
  }

  /** A later attempt may work. */
  public static SendResult failed(String cause) {
    return failed(cause, Duration.ZERO);
  }

  public static SendResult failed(String cause, Duration retryAfter) {
    return new SendResult(Status.FAILED, cause, retryAfter);
  }
}
