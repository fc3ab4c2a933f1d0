package dev.wardroom.platform.database;

/**
 * SQL conditions that skip rows with enum values unknown to this build, as after a downgrade. One
 * such row would otherwise fail a whole listing or job. They are constants so that annotations can
 * use them.
 */
public final class KnownValues {
  public static final String RULESET = "ruleset in ('CLASSIC', 'COMPACT', 'SALVO', 'SEA_BATTLE')";

  public static final String PLAYER_KIND = "kind in ('ACCOUNT', 'BOT', 'CPU', 'GUEST')";

  private KnownValues() {}
}
