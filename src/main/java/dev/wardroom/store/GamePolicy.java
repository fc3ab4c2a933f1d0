package dev.wardroom.store;

/**
 * What a game allows besides its rules. It is stored in the game's row, so every node applies it
 * without knowing the feature that chose it.
 *
 * @param abortable whether a player may abort before both have fired
 * @param noShowLoses whether a player who lets the clock run out before then counts as the loser.
 *     See {@link TimeOuts#noShows}
 * @param preventedByBlock whether the game is refused if one player has blocked the other
 * @param rematch whether the players may ask for a rematch
 * @param practice whether the game counts on no board and in no total
 * @param hints whether a player may ask for hints against the CPU
 */
public record GamePolicy(
    boolean abortable,
    boolean noShowLoses,
    boolean preventedByBlock,
    boolean rematch,
    boolean practice,
    boolean hints) {
  public static final GamePolicy STANDARD = new GamePolicy(true, false, true, true, false, true);

  // Stored, so each bit keeps its meaning. The standard policy has none.
  private static final int NO_ABORT = 1;
  private static final int NO_SHOW_LOSES = 2;
  private static final int IGNORES_BLOCKS = 4;
  private static final int NO_REMATCH = 8;
  private static final int PRACTICE = 16;
  private static final int NO_HINTS = 32;

  public GamePolicy withoutAbort() {
    return fromBits(bits() | NO_ABORT);
  }

  public GamePolicy withNoShowLosing() {
    return fromBits(bits() | NO_SHOW_LOSES);
  }

  public GamePolicy ignoringBlocks() {
    return fromBits(bits() | IGNORES_BLOCKS);
  }

  public GamePolicy withoutRematch() {
    return fromBits(bits() | NO_REMATCH);
  }

  public GamePolicy withoutHints() {
    return fromBits(bits() | NO_HINTS);
  }

  public GamePolicy asPractice() {
    return fromBits(bits() | PRACTICE);
  }

  static GamePolicy fromBits(int bits) {
    return new GamePolicy(
        (bits & NO_ABORT) == 0,
        (bits & NO_SHOW_LOSES) != 0,
        (bits & IGNORES_BLOCKS) == 0,
        (bits & NO_REMATCH) == 0,
        (bits & PRACTICE) != 0,
        (bits & NO_HINTS) == 0);
  }

  int bits() {
    return (abortable ? 0 : NO_ABORT)
        | (noShowLoses ? NO_SHOW_LOSES : 0)
        | (preventedByBlock ? 0 : IGNORES_BLOCKS)
        | (rematch ? 0 : NO_REMATCH)
        | (practice ? PRACTICE : 0)
        | (hints ? 0 : NO_HINTS);
  }
}
