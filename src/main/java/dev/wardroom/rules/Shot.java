package dev.wardroom.rules;

import org.jspecify.annotations.Nullable;

/**
 * One shot and its result, which everybody may know.
 *
 * @param ship the ship that it sank
 * @param mode what the CPU meant by it; null for a person's shot
 */
public record Shot(Cell cell, Result result, @Nullable Placement ship, @Nullable Mode mode) {

  /** What a shot did. */
  public enum Result implements Named {
    MISS,
    HIT,
    SUNK
  }

  /** Whether the CPU was looking for a ship or finishing one off. */
  public enum Mode implements Named {
    HUNTING,
    TARGETING
  }

  public boolean struck() {
    return result != Result.MISS;
  }
}
