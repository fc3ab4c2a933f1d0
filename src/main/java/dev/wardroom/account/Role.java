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

  Role or(Role other) {
    return includes(other) ? this : other;
  }
}
