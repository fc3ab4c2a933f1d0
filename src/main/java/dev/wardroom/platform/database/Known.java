package dev.wardroom.platform.database;

/**
 * SQL conditions that leave out the rows which this build cannot read, as after a downgrade. One
 * such row would otherwise fail a whole listing or sweep. They are constants, for annotations.
 */
public final class Known {
  public static final String RULESET = "ruleset in ('CLASSIC', 'COMPACT', 'SALVO', 'SEA_BATTLE')";

  public static final String PLAYER_KIND = "kind in ('ACCOUNT', 'BOT', 'CPU', 'GUEST')";

  private Known() {}
}
