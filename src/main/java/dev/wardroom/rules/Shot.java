package dev.wardroom.rules;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One shot and its result, which everybody may know.
 *
 * @param ship the ship that it sank
 * @param mode what the CPU meant by it; null for a person's shot
 */
public record Shot(Cell cell, Result result, @Nullable Placement ship, @Nullable Mode mode) {

  private static final Map<Shot, List<Shot>> SINGLE_SHOT_LISTS = new ConcurrentHashMap<>();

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

  /**
   * An immutable list of a turn's shots. A list of one shot that sinks nothing is cached and shared
   * by all games, to save memory.
   */
  static List<Shot> volleyOf(List<Shot> shots) {
    Shot first = shots.get(0);
    return shots.size() == 1 && first.ship == null
        ? SINGLE_SHOT_LISTS.computeIfAbsent(first, List::of)
        : List.copyOf(shots);
  }

  /** Whether it hit or sank a ship. */
  public boolean struck() {
    return result != Result.MISS;
  }
}
