package dev.wardroom.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The rules written the slow and obvious way, on lists of cell names, to compare {@link Game} with.
 */
final class NaiveGame {
  private static final Map<String, Integer> CLASSIC =
      Map.of("carrier", 5, "battleship", 4, "cruiser", 3, "submarine", 3, "destroyer", 2);
  private static final Map<String, Map<String, Integer>> LENGTHS =
      Map.of(
          "classic",
          CLASSIC,
          "salvo",
          CLASSIC,
          "compact",
          Map.of("carrier", 4, "cruiser", 3, "submarine", 2),
          "sea-battle",
          Map.of("battleship", 4, "cruiser", 3, "destroyer", 2, "boat", 1));

  private final String ruleset;
  private final List<List<Placement>> fleets;
  private final List<List<String>> fired = List.of(new ArrayList<>(), new ArrayList<>());
  private final List<String> turns = new ArrayList<>();
  final List<String> results = new ArrayList<>();
  int mover;
  Integer winner;

  NaiveGame(String ruleset, List<List<Placement>> fleets) {
    this.ruleset = ruleset;
    this.fleets = fleets;
  }

  /** A ship's columns and rows, which may be off the grid. */
  private static List<int[]> squares(String ruleset, Placement ship) {
    int down = ship.direction() == Direction.DOWN ? 1 : 0;
    return IntStream.range(0, LENGTHS.get(ruleset).get(ship.type().id()))
        .mapToObj(
            step ->
                new int[] {ship.at().column() + step * (1 - down), ship.at().row() + step * down})
        .toList();
  }

  static boolean fits(String ruleset, List<Placement> ships) {
    int clearance = ruleset.equals("sea-battle") ? 1 : 0;
    for (int one = 0; one < ships.size(); one++) {
      for (int[] square : squares(ruleset, ships.get(one))) {
        boolean crowded =
            ships.subList(0, one).stream()
                .flatMap(other -> squares(ruleset, other).stream())
                .anyMatch(
                    other ->
                        Math.abs(other[0] - square[0]) <= clearance
                            && Math.abs(other[1] - square[1]) <= clearance);
        if (crowded || square[0] > 9 || square[1] > 9) {
          return false;
        }
      }
    }
    return true;
  }

  int turn() {
    return turns.size() + 1;
  }

  int shotsDue() {
    return ruleset.equals("salvo") ? Math.min(afloat(mover), 100 - fired.get(mover).size()) : 1;
  }

  List<String> open() {
    return IntStream.range(0, 100)
        .mapToObj(index -> name(index % 10, index / 10))
        .filter(cell -> !fired.get(mover).contains(cell))
        .collect(Collectors.toList());
  }

  String fire(int seat, int turn, List<String> cells) {
    if (turn != turn()) {
      return turns.contains(turn + " " + seat + " " + cells) ? "again" : "stale-turn";
    }
    if (seat != mover) {
      return "not-your-turn";
    }
    if (!cells.stream().allMatch(cell -> cell.matches("[A-J]([1-9]|10)"))) {
      return "bad-cell";
    }
    if (cells.size() != shotsDue()) {
      return "wrong-shot-count";
    }
    if (!open().containsAll(cells) || Set.copyOf(cells).size() < cells.size()) {
      return "already-fired";
    }
    turns.add(turn + " " + seat + " " + cells);
    cells.forEach(this::resolve);
    if (afloat(1 - mover) == 0) {
      winner = mover;
    }
    if (!ruleset.equals("sea-battle") || results.get(results.size() - 1).endsWith("miss")) {
      mover = 1 - mover;
    }
    return "ok";
  }

  private void resolve(String cell) {
    fired.get(mover).add(cell);
    results.add(
        cell
            + " "
            + fleets.get(1 - mover).stream()
                .filter(ship -> cells(ship).contains(cell))
                .findAny()
                .map(ship -> fired.get(mover).containsAll(cells(ship)) ? "sunk " + ship : "hit")
                .orElse("miss"));
  }

  private int afloat(int seat) {
    return (int)
        fleets.get(seat).stream()
            .filter(ship -> !fired.get(1 - seat).containsAll(cells(ship)))
            .count();
  }

  private List<String> cells(Placement ship) {
    return squares(ruleset, ship).stream().map(square -> name(square[0], square[1])).toList();
  }

  private static String name(int column, int row) {
    return "ABCDEFGHIJ".substring(column, column + 1) + (row + 1);
  }
}
