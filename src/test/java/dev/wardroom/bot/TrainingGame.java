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
final class TrainingGame implements AdmiralShooter.Policy {
  static final List<Ruleset> RULESETS = List.of(Ruleset.CLASSIC, Ruleset.COMPACT);

  /** The inputs begin with one for each weight; then each ruleset has a constant and its luck. */
  static final int WEIGHTS = Feature.COUNT * GamePhase.COLUMNS;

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
      TrackingGrid grid = new TrackingGrid(ruleset, shots);
      if (grid.afloat() == 1 && grid.hits.isEmpty()) {
        return findLastShip(grid, dice);
      }
      Cell cell = aim(grid, dice);
      Luck.add(grid, board.fleet(), cell, inputs, constantOf(ruleset) + 1);
      shots.add(board.resolve(cell, null));
      board = board.after(cell);
    }
    return shots.size();
  }

  private double findLastShip(TrackingGrid grid, Dice dice) {
    int length = grid.shortest();
    List<ShipPosition> positions = new ArrayList<>(List.of(ShipPosition.ofLength(length)));
    positions.removeIf(position -> !grid.allows(position));
    double all = positions.size();
    double total = 0;
    while (!positions.isEmpty()) {
      reached = positions.size() / all;
      Cell cell = aim(new TrackingGrid(ruleset, shots), dice);
      List<ShipPosition> found =
          positions.stream().filter(position -> position.cells.contains(cell)).toList();
      int across = (int) found.stream().filter(b -> b.direction == Direction.ACROSS).count();
      total +=
          found.size() * (shots.size() + length) + probes(length, across, found.size() - across);
      positions.removeAll(found);
      shots.add(new Shot(cell, Shot.Result.MISS, null, null));
    }
    return total / all;
  }

  /**
   * The misses between a first hit and the sinking, summed over the positions through that cell.
   * Each position but one costs a miss; those in the direction tried second cost another; and where
   * the ship could end at the hit in all four directions, one costs a third.
   */
  private static int probes(int length, int across, int down) {
    int allFour = across == length && down == length ? 1 : 0;
    return Math.max(across + down - 1, 0) + Math.min(across, down) + allFour;
  }

  private Cell aim(TrackingGrid grid, Dice dice) {
    Volley volley = new Volley(grid, 1);
    shooter.fill(volley, grid, dice);
    return volley.aim().cells().get(0);
  }

  /** Draws a cell by softmax, and adds how its features differ from their mean to the inputs. */
  @Override
  public Cell choose(
      List<Cell> candidates, FeatureExtractor extractor, GamePhase phase, Dice dice) {
    double[] weights = phase.weights(table);
    double[][] features = candidates.stream().map(extractor::features).toArray(double[][]::new);
    double[] odds = new double[features.length];
    Arrays.setAll(odds, cell -> AdmiralShooter.score(features[cell], weights));
    double best = Arrays.stream(odds).max().orElseThrow();
    Arrays.setAll(odds, cell -> Math.exp((odds[cell] - best) / temperature));
    double total = Arrays.stream(odds).sum();
    int chosen = 0;
    for (double left = dice.fraction() * total - odds[0]; left > 0 && chosen < odds.length - 1; ) {
      left -= odds[++chosen];
    }
    double[] strayed = features[chosen].clone();
    for (int cell = 0; cell < features.length; cell++) {
      double chance = odds[cell] / total;
      for (int feature = 0; feature < Feature.COUNT; feature++) {
        strayed[feature] -= chance * features[cell][feature];
      }
    }
    for (int feature = 0; feature < Feature.COUNT; feature++) {
      // Negative, since a weight is in shots saved.
      int at = feature * GamePhase.COLUMNS + phase.column();
      inputs[at] -= reached * strayed[feature] * (1 - phase.towardsFive());
      inputs[at + 1] -= reached * strayed[feature] * phase.towardsFive();
    }
    return candidates.get(chosen);
  }
}
