package dev.wardroom.bot;

import dev.wardroom.rules.Board;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Direction;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Shot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One game in which the admiral strays from its best guess, and notes how, for the trainer. */
final class TrainingGame implements AdmiralShooter.Judge {
  static final List<Ruleset> RULESETS = List.of(Ruleset.CLASSIC, Ruleset.COMPACT);

  /** The inputs begin with one for each weight; then each ruleset has a constant and its luck. */
  static final int WEIGHTS = Clue.COUNT * Situation.COLUMNS;

  static final int INPUTS = WEIGHTS + RULESETS.size() * (1 + Luck.SUMS);

  final double[] inputs = new double[INPUTS];

  private final Ruleset ruleset;
  private final double[][] table;
  private final double temperature;
  private final Shooter shooter;
  private final List<Shot> shots = new ArrayList<>();

  /** The chance that the game lasts until the present shot. */
  private double reached = 1;

  TrainingGame(Ruleset ruleset, double[][] table, double temperature) {
    this.ruleset = ruleset;
    this.table = table;
    this.temperature = temperature;
    shooter = new AdmiralShooter(Prior.uniform(ruleset), this);
  }

  static int constantOf(Ruleset ruleset) {
    return WEIGHTS + RULESETS.indexOf(ruleset) * (1 + Luck.SUMS);
  }

  /** The game's length, averaged over where its last ship could have been. */
  double play(Dice dice) {
    inputs[constantOf(ruleset)] = 1;
    Board board = Board.of(Placer.UNIFORM.place(ruleset, dice));
    while (!board.allSunk()) {
      Chart chart = new Chart(ruleset, shots);
      if (chart.afloat() == 1 && chart.hits.isEmpty()) {
        return findLastShip(chart, dice);
      }
      Cell cell = aim(chart, dice);
      Luck.add(chart, board.fleet(), cell, inputs, constantOf(ruleset) + 1);
      shots.add(board.resolve(cell, null));
      board = board.after(cell);
    }
    return shots.size();
  }

  private double findLastShip(Chart chart, Dice dice) {
    int length = chart.shortest();
    List<Berth> berths = new ArrayList<>(List.of(Berth.ofLength(length)));
    berths.removeIf(berth -> !chart.allows(berth));
    double all = berths.size();
    double total = 0;
    while (!berths.isEmpty()) {
      reached = berths.size() / all;
      Cell cell = aim(new Chart(ruleset, shots), dice);
      List<Berth> found = berths.stream().filter(berth -> berth.cells.contains(cell)).toList();
      int across = (int) found.stream().filter(b -> b.direction == Direction.ACROSS).count();
      total +=
          found.size() * (shots.size() + length) + probes(length, across, found.size() - across);
      berths.removeAll(found);
      shots.add(new Shot(cell, Shot.Result.MISS, null, null));
    }
    return total / all;
  }

  /**
   * The misses between a first hit and the sinking, summed over the berths through that cell. Each
   * berth but one costs a miss; those in the direction tried second cost another; and where the
   * ship could end at the hit in all four directions, one costs a third.
   */
  private static int probes(int length, int across, int down) {
    int allFour = across == length && down == length ? 1 : 0;
    return Math.max(across + down - 1, 0) + Math.min(across, down) + allFour;
  }

  private Cell aim(Chart chart, Dice dice) {
    Volley volley = new Volley(chart, 1);
    shooter.load(volley, chart, dice);
    return volley.aim().cells().get(0);
  }

  /** Draws a cell by softmax, and adds how its clues differ from their mean to the inputs. */
  @Override
  public Cell choose(List<Cell> candidates, Outlook outlook, Situation situation, Dice dice) {
    double[] weights = situation.weights(table);
    double[][] clues = candidates.stream().map(outlook::clues).toArray(double[][]::new);
    double[] odds = new double[clues.length];
    Arrays.setAll(odds, cell -> AdmiralShooter.score(clues[cell], weights));
    double best = Arrays.stream(odds).max().orElseThrow();
    Arrays.setAll(odds, cell -> Math.exp((odds[cell] - best) / temperature));
    double total = Arrays.stream(odds).sum();
    int chosen = 0;
    for (double left = dice.fraction() * total - odds[0]; left > 0 && chosen < odds.length - 1; ) {
      left -= odds[++chosen];
    }
    double[] strayed = clues[chosen].clone();
    for (int cell = 0; cell < clues.length; cell++) {
      double chance = odds[cell] / total;
      for (int clue = 0; clue < Clue.COUNT; clue++) {
        strayed[clue] -= chance * clues[cell][clue];
      }
    }
    for (int clue = 0; clue < Clue.COUNT; clue++) {
      // Negative, since a weight is in shots saved.
      int at = clue * Situation.COLUMNS + situation.column();
      inputs[at] -= reached * strayed[clue] * (1 - situation.towardsFive());
      inputs[at + 1] -= reached * strayed[clue] * situation.towardsFive();
    }
    return candidates.get(chosen);
  }
}
