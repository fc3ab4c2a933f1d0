package dev.wardroom.faults.check;

import java.time.Instant;

/** One sending of a move. {@code answer} is {@link #OK}, {@link #UNANSWERED} or an error's code. */
public record Attempt(Move move, long sentAt, long answeredAt, String answer) {
  public static final String OK = "ok";

  /** The socket closed first. */
  public static final String UNANSWERED = "unanswered";

  /** Whether the answer leaves open what happened. */
  public static boolean leavesDoubt(String answer) {
    return answer.equals(UNANSWERED) || answer.equals("outcome-unknown");
  }

  /** Whether the answer says that nothing changed, but that the command may work later. */
  public static boolean putsOff(String answer) {
    return answer.equals("try-again") || answer.equals("rate-limited");
  }

  boolean isAcknowledged() {
    return answer.equals(OK);
  }

  boolean isRefused() {
    return !isAcknowledged() && !leavesDoubt(answer);
  }

  @Override
  public String toString() {
    return answer
        + " (sent "
        + Instant.ofEpochMilli(sentAt)
        + ", took "
        + (answeredAt - sentAt)
        + " ms)";
  }
}
