package dev.wardroom.account;

import dev.wardroom.rules.Named;

/** What a player may do beyond playing. Each includes those before it. */
public enum Role implements Named {
  PLAYER,
  MODERATOR,
  ADMIN;

  public boolean includes(Role other) {
    return compareTo(other) >= 0;
  }

  /** Returns the higher of the role that an admin gave and the one from the identity provider. */
  public static Role effective(Role appointed, Role provided) {
    return appointed.includes(provided) ? appointed : provided;
  }
}
