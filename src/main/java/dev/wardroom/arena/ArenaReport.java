package dev.wardroom.arena;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The results of a trial. {@code --format json} serializes this record directly.
 *
 * @param analysis null unless it was asked for
 */
public record ArenaReport(
    Trial trial, List<Shooting> levels, List<Duel> headToHead, @Nullable AnalysisTime analysis) {
  /**
   * Statistics on how many shots one contender needed to sink a fleet.
   *
   * @param standardError of the mean; null after a single game
   * @param finishedBy for 0 to 100 shots, the number of games that took no more
   */
  public record Shooting(
      String level,
      double mean,
      @Nullable Double standardError,
      double median,
      double microsPerShot,
      double worstTurnMillis,
      List<Long> finishedBy) {}

  /** The share of their games that {@code level} won. */
  record Duel(String level, String opponent, double winRate) {}

  record AnalysisTime(int matches, double meanMillis, double worstMillis) {}
}
