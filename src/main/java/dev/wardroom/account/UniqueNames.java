package dev.wardroom.account;

import dev.wardroom.account.name.PlayerName;
import dev.wardroom.platform.error.Problem;
import org.hibernate.exception.ConstraintViolationException;

/** Keeps player names unique. Every method needs a transaction. */
final class UniqueNames {
  private UniqueNames() {}

  /**
   * Returns the parsed name, or throws a {@link Problem} if it is invalid or taken. A clash with
   * the player {@code ownId} is ignored.
   */
  static PlayerName requireFree(String typed, String ownId) {
    PlayerName name = PlayerName.parse(typed);
    if (name.reserved()) {
      throw reserved();
    }
    PlayerRow.clashingWith(name, ownId)
        .ifPresent(
            other -> {
              if (other.id.equals(name.text())) {
                throw reserved();
              }
              throw other.foldedName.equals(name.folded())
                  ? new Problem(
                      AccountError.NAME_TAKEN, "same", "The name {name} is taken.", other.name)
                  : new Problem(
                      AccountError.NAME_TAKEN,
                      "look-alike",
                      "That looks too much like {name}, which is taken.",
                      other.name);
            });
    if (HeldName.covers(name, ownId)) {
      throw new Problem(
          AccountError.NAME_TAKEN,
          "held",
          "That name, or one that looks like it, is not available at present.");
    }
    return name;
  }

  private static Problem reserved() {
    return new Problem(
        AccountError.NAME_TAKEN, "reserved", "That name is reserved, or looks like one that is.");
  }

  /**
   * Saves a row with a new name, or throws a {@link Problem} if somebody has just taken the name.
   */
  static void save(PlayerRow row) {
    try {
      row.persistAndFlush();
    } catch (ConstraintViolationException e) {
      throw new Problem(
          AccountError.NAME_TAKEN, "just-taken", "Somebody has just taken that name.");
    }
  }
}
