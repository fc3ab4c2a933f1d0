package dev.wardroom.arena;

import dev.wardroom.rules.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A histogram of the shots that one contender's games took, with its CPU time. Not thread-safe. */
public final class ShotCounts {
  final CpuTime time = new CpuTime();
  private final long[] gamesByShots = new long[Cell.COUNT + 1];

  public void count(int shots) {
    gamesByShots[shots]++;
  }

  void add(ShotCounts other) {
    Arrays.setAll(gamesByShots, shots -> gamesByShots[shots] + other.gamesByShots[shots]);
    time.add(other.time);
  }

  public ArenaReport.Shooting summary(String name) {
    long games = 0;
    long allShots = 0;
    long squares = 0;
    List<Long> finishedBy = new ArrayList<>();
    for (int shots = 0; shots <= Cell.COUNT; shots++) {
      games += gamesByShots[shots];
      allShots += gamesByShots[shots] * shots;
      squares += gamesByShots[shots] * shots * shots;
      finishedBy.add(games);
    }
    double mean = (double) allShots / games;
    double spread = Math.max(squares - mean * allShots, 0);
    return new ArenaReport.Shooting(
        name,
        mean,
        games == 1 ? null : Math.sqrt(spread / (games - 1) / games),
        (nth(finishedBy, (games + 1) / 2) + nth(finishedBy, games / 2 + 1)) / 2.0,
        time.totalMillis() * 1000 / allShots,
        time.worstMillis(),
        finishedBy);
  }

  /** Returns the shot count of the game with this rank, where 1 is the shortest game. */
  private static int nth(List<Long> finishedBy, long place) {
    return (int) finishedBy.stream().filter(games -> games < place).count();
  }
}
