package dev.wardroom.bot;

import dev.wardroom.rules.Board;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.SeatView;
import dev.wardroom.rules.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Views and games for tests. */
final class Sketch {
  private Sketch() {}

  /**
   * A view from the top left of a board, drawn with {@code o} for a miss and {@code x} for a hit.
   */
  static SeatView view(Ruleset ruleset, int due, String drawing) {
    List<Shot> shots = new ArrayList<>();
    List<String> rows = drawing.replace(" ", "").lines().toList();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).length(); column++) {
        char mark = rows.get(row).charAt(column);
        if (mark != '.') {
          Shot.Result result = mark == 'x' ? Shot.Result.HIT : Shot.Result.MISS;
          shots.add(new Shot(Cell.at(column, row), result, null, null));
        }
      }
    }
    return new SeatView(ruleset, shots, 1, due);
  }

  static SeatView classic(String drawing) {
    return view(Ruleset.CLASSIC, 1, drawing);
  }

  static Cell cell(String name) {
    return Cell.parse(name).orElseThrow();
  }

  static CpuSeat cpu(Level level, long seed, List<Fleet> memory) {
    return new CpuSeat(level.id(), level.version(), new Dice(seed).secret(), memory);
  }

  /** Every cell that the level fires at from this view, over many seeds. */
  static Set<String> choices(Level level, SeatView view) {
    return IntStream.range(0, 60)
        .mapToObj(seed -> Cpu.aim(cpu(level, seed, List.of()), view))
        .flatMap(aim -> aim.cells().stream())
        .map(Cell::toString)
        .collect(Collectors.toSet());
  }

  static List<Fleet> fleets(Ruleset ruleset, Placer placer, int count) {
    return IntStream.range(0, count)
        .mapToObj(game -> placer.place(ruleset, Dice.forGame(1, game)))
        .toList();
  }

  /** The view after firing at these cells, whoever chose them. */
  static SeatView after(Ruleset ruleset, Fleet fleet, List<Cell> cells) {
    List<Shot> shots = new ArrayList<>();
    Board board = Board.of(fleet);
    for (Cell cell : cells) {
      shots.add(board.resolve(cell, null));
      board = board.after(cell);
    }
    int due = ruleset == Ruleset.SALVO ? Math.min(5, Cell.COUNT - cells.size()) : 1;
    return new SeatView(ruleset, shots, cells.size() + 1, due);
  }

  /** Distinct cells in random order. */
  static List<Cell> scatter(CellSet from, int count, Dice dice) {
    List<Cell> cells = new ArrayList<>();
    while (cells.size() < count) {
      cells.add(dice.pick(from.minus(CellSet.of(cells))));
    }
    return cells;
  }

  static double meanShots(
      Level level, Ruleset ruleset, List<Fleet> fleets, IntFunction<List<Fleet>> memory) {
    return IntStream.range(0, fleets.size())
        .map(
            game -> {
              Gunner gunner =
                  Gunner.of(level, ruleset, new Dice(game).secret(), memory.apply(game));
              return Practice.sink(ruleset, fleets.get(game), gunner::aim).size();
            })
        .average()
        .orElseThrow();
  }
}
