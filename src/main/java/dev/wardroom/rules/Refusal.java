package dev.wardroom.rules;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Why a command was turned down.
 *
 * @param ship the ship at fault in an illegal fleet
 * @param reason tells apart the messages of one code
 * @param params the values in the message, by name
 */
public record Refusal(
    Code code, String message, @Nullable ShipType ship, String reason, Map<String, Object> params) {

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

  /** A refusal without parameters, whose reason is its code. */
  public Refusal(Code code, String message, @Nullable ShipType ship) {
    this(code, message, ship, code.id(), Map.of());
  }

  /**
   * See {@link Explanation#of} for the template. The parameter {@code ship} is the ship at fault.
   */
  public static Refusal of(Code code, String reason, String template, Object... values) {
    Explanation why = Explanation.of(reason, template, values);
    ShipType ship =
        why.params().get("ship") instanceof String id
            ? Named.find(ShipType.class, id).orElse(null)
            : null;
    return new Refusal(code, why.message(), ship, reason, why.params());
  }

  /** Shortens what a client sent, so that a message may repeat it. */
  public static String quote(String text) {
    return '"' + Explanation.shorten(text) + '"';
  }

  /** Leaves out the reason and the parameters, which only restate the message. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Refusal that
        && code == that.code
        && message.equals(that.message)
        && ship == that.ship;
  }

  @Override
  public int hashCode() {
    return Objects.hash(code, message, ship);
  }
}
