package dev.wardroom.account;

import dev.wardroom.account.name.PlayerName;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import org.hibernate.exception.ConstraintViolationException;

/** Gives players names that are free. Every method needs a transaction. */
final class Naming {
  private Naming() {}

  /**
   * Returns the name, or throws the refusal. {@code ownId} is the player who wants it, if they
   * exist.
   */
  static PlayerName free(String typed, String ownId) {
    PlayerName name = PlayerName.parse(typed);
    if (name.reserved()) {
      throw new Problem(ErrorCode.NAME_TAKEN, "That name is reserved, or looks like one that is.");
    }
    PlayerRow.clashingWith(name, ownId)
        .ifPresent(
            other -> {
              throw new Problem(
                  ErrorCode.NAME_TAKEN,
                  other.foldedName.equals(name.folded())
                      ? "The name " + other.name + " is taken."
                      : "That looks too much like " + other.name + ", which is taken.");
            });
    return name;
  }

  /** Writes a row with a new name, or throws the refusal if somebody else was quicker. */
  static void save(PlayerRow row) {
    try {
      row.persistAndFlush();
    } catch (ConstraintViolationException e) {
      throw new Problem(ErrorCode.NAME_TAKEN, "Somebody has just taken that name.");
    }
  }
}
