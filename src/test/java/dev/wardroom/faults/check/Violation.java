package dev.wardroom.faults.check;

/** One broken promise, with the evidence. */
public record Violation(Rule rule, String evidence) {

  /** The ways in which a run can fail. */
  public enum Rule {
    LOST_MOVE,
    DOUBLED_MOVE,
    REFUSED_MOVE_STORED,
    ILLEGAL_GAME,
    FORKED_HISTORY,
    BROKEN_FEED,
    STALE_STATE,
    UNTOLD_SET_BACK,
    FALSE_SET_BACK,
    WRONG_TIME,
    FROZEN_CLOCK,
    MOVED_EXPIRY,
    NOT_ENDED_ONCE,
    TIMED_OUT,
    WRONG_RECORD,
    SEAT_HELD,
    DOUBLED_TICKET,
    WRONG_ENTRY,
    WRONG_TOURNAMENT,
    WRONG_HEALTH,
    NOT_CUT_OFF,
    BAD_ANSWER,
    ERROR_LOGGED,
    STUCK;

    public Violation by(String evidence) {
      return new Violation(this, evidence);
    }
  }
}
