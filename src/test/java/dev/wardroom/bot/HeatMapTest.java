package dev.wardroom.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.SeatView;
import dev.wardroom.rules.Ship;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HeatMapTest {
  @ParameterizedTest
  @CsvSource({"CLASSIC, 17", "COMPACT, 15", "SEA_BATTLE, 20"})
  void anEmptyBoardsChancesAddUpToTheFleetsCells(Ruleset ruleset, int cells) {
    List<Double> chances = HeatMap.of(Sketch.view(ruleset, 1, "")).chances();

    assertThat(chances).hasSize(100);
    assertThat(chances.stream().mapToDouble(chance -> chance).sum()).isCloseTo(cells, within(0.01));
  }

  @Test
  void knowsWhatIsCertainAndWhatIsImpossible() {
    HeatMap heat =
        HeatMap.of(
            Sketch.classic(
                """
                x . . o . o
                o . . . o .
                """));

    assertThat(heat.chance(Sketch.cell("B1"))).isEqualTo(1);
    assertThat(heat.chance(Sketch.cell("E1"))).isZero();
    assertThat(heat.chance(Sketch.cell("A1"))).isZero();
  }

  @ParameterizedTest
  @EnumSource(
      value = Ruleset.class,
      names = {"CLASSIC", "COMPACT"})
  void agreesWithACountOfEveryFleetThatFits(Ruleset ruleset) {
    for (int game = 0; game < 15; game++) {
      Dice dice = new Dice(game);
      Fleet fleet = Placer.UNIFORM.place(ruleset, dice);
      // With the two longest ships sunk, the other three can be counted out.
      CellSet sunkShips = fleet.ships().get(0).cells().union(fleet.ships().get(1).cells());
      List<Cell> fired = new ArrayList<>(sunkShips.toList());
      fired.addAll(Sketch.scatter(CellSet.ALL.minus(sunkShips), 30, dice));
      SeatView view = Sketch.after(ruleset, fleet, fired);
      CellSet tried = CellSet.of(fired);
      List<Ship> afloat =
          fleet.ships().stream().filter(ship -> !tried.containsAll(ship.cells())).toList();
      CellSet hits =
          afloat.stream()
              .map(Ship::cells)
              .reduce(CellSet.EMPTY, CellSet::union)
              .intersection(tried);
      double[] covering = new double[Cell.COUNT];
      double fleets = countFleets(afloat, tried.minus(hits), hits, covering);
      HeatMap heat = HeatMap.of(view);

      for (Cell cell : CellSet.ALL.minus(tried).toList()) {
        assertThat(heat.chance(cell)).isCloseTo(covering[cell.index()] / fleets, within(0.02));
      }
    }
  }

  private static double countFleets(
      List<Ship> ships, CellSet taken, CellSet hits, double[] covering) {
    if (ships.isEmpty()) {
      return taken.containsAll(hits) ? 1 : 0;
    }
    double fleets = 0;
    for (ShipPosition position : ShipPosition.ofLength(ships.get(0).length())) {
      if (!position.cells.intersects(taken) && !hits.containsAll(position.cells)) {
        double with =
            countFleets(
                ships.subList(1, ships.size()), taken.union(position.cells), hits, covering);
        position.addToCells(with, covering);
        fleets += with;
      }
    }
    return fleets;
  }

  @ParameterizedTest
  @EnumSource(
      value = Ruleset.class,
      names = {"CLASSIC", "SEA_BATTLE"})
  void cellsHoldAShipAsOftenAsTheirChanceSays(Ruleset ruleset) {
    int bands = 5;
    double[] cells = new double[bands];
    double[] surplus = new double[bands];
    for (int game = 0; game < 2500; game++) {
      Dice dice = new Dice(game);
      Fleet fleet = Placer.UNIFORM.place(ruleset, dice);
      List<Cell> fired = Sketch.scatter(CellSet.ALL, game % 70, dice);
      HeatMap heat = HeatMap.of(Sketch.after(ruleset, fleet, fired));
      for (Cell cell : CellSet.ALL.minus(CellSet.of(fired)).toList()) {
        int band = Math.min((int) (heat.chance(cell) * bands), bands - 1);
        cells[band]++;
        surplus[band] += (fleet.cells().contains(cell) ? 1 : 0) - heat.chance(cell);
      }
    }

    for (int band = 0; band < bands; band++) {
      assertThat(surplus[band] / cells[band]).as("band %s", band).isCloseTo(0, within(0.03));
    }
  }
}
