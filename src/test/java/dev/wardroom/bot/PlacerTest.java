package dev.wardroom.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlacerTest {
  @Test
  void uniformFleetsCoverEachCellAsOftenAsTheEmptyHeatMapSays() {
    List<Fleet> fleets = Sketch.fleets(Ruleset.CLASSIC, Placer.UNIFORM, 10_000);
    HeatMap heat = HeatMap.of(Sketch.classic(""));

    for (Cell cell : CellSet.ALL.toList()) {
      long covering = fleets.stream().filter(fleet -> fleet.cells().contains(cell)).count();
      assertThat(covering / 10_000.0).isCloseTo(heat.chance(cell), within(0.015));
    }
  }

  @ParameterizedTest
  @EnumSource(Ruleset.class)
  void rimFleetsHaveEveryShipButBoatsOnTheRim(Ruleset ruleset) {
    assertThat(Sketch.fleets(ruleset, Placer.RIM, 10))
        .flatMap(Fleet::ships)
        .filteredOn(ship -> ship.length() > 1)
        .flatMap(ship -> ship.cells().toList())
        .allMatch(cell -> cell.row() % 9 == 0 || cell.column() % 9 == 0);
  }

  @Test
  void apartFleetsNeverTouch() {
    for (Fleet fleet : Sketch.fleets(Ruleset.CLASSIC, Placer.APART, 50)) {
      assertThat(fleet.ships()).noneMatch(ship -> ship.surroundings().intersects(fleet.cells()));
    }
  }
}
