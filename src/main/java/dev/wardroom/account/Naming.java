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
      throw new Problem(
          ErrorCode.NAME_TAKEN, "reserved", "That name is reserved, or looks like one that is.");
    }
    PlayerRow.clashingWith(name, ownId)
        .ifPresent(
            other -> {
              throw other.foldedName.equals(name.folded())
                  ? new Problem(
                      ErrorCode.NAME_TAKEN, "same", "The name {name} is taken.", other.name)
                  : new Problem(
                      ErrorCode.NAME_TAKEN,
                      "look-alike",
                      "That looks too much like {name}, which is taken.",
                      other.name);
            });
    return name;
  }

  /** Writes a row with a new name, or throws the refusal if somebody else was quicker. */
  static void save(PlayerRow row) {
    try {
      row.persistAndFlush();
    } catch (ConstraintViolationException e) {
      throw new Problem(ErrorCode.NAME_TAKEN, "just-taken", "Somebody has just taken that name.");
    }
  }
}
