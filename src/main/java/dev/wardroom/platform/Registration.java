package dev.wardroom.platform;

import dev.wardroom.rules.Named;

/** Who may make an account. An admin can make accounts in every mode. */
public enum Registration implements Named {
  OPEN,
  /** Whoever has a sign-up code. */
  CODE,
  CLOSED
}
