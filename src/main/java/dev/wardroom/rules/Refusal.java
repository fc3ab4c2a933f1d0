package dev.wardroom.rules;

import org.jspecify.annotations.Nullable;

/**
 * Why a command was turned down.
 *
 * @param ship the ship at fault in an illegal fleet
 */
public record Refusal(Code code, String message, @Nullable ShipType ship) {

  /** The protocol's error codes that come from the rules. */
  public enum Code implements Named {
    NOT_A_PLAYER,
    SEAT_TAKEN,
    RATED_NEEDS_ACCOUNTS,
    NOT_STARTED,
    GAME_OVER,
    ILLEGAL_FLEET,
    ALREADY_PLACED,
    STALE_TURN,
    NOT_YOUR_TURN,
    BAD_CELL,
    WRONG_SHOT_COUNT,
    ALREADY_FIRED,
    TOO_LATE_TO_ABORT,
    HINT_NEEDS_CPU
  }

  /** Shortens what a client sent, so that a message may repeat it. */
  public static String quote(String text) {
    int shown = 32;
    return text.codePointCount(0, text.length()) <= shown
        ? '"' + text + '"'
        : '"' + text.substring(0, text.offsetByCodePoints(0, shown)) + "…\"";
  }
}
