package dev.wardroom.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FleetTest {
  private static final String FOUR =
      "carrier:A1:across,battleship:A2:across,cruiser:A10:across,submarine:E5:down";

  @Test
  void theCommitmentMatchesTheProtocolsVector() {
    Fleet fleet =
        Fleet.arrange(Ruleset.CLASSIC, Fleets.placements(FOUR + ",destroyer:J9:down")).orThrow();

    assertThat(Commitments.ofFleet("k3Jd9aQ2xW", Seat.HOST, Games.SALT, fleet))
        .isEqualTo("952c3ad49358ac05ee042e8d159a9f057da209320edaa7af8f1616009af60c19");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ,destroyer:J10:down                    | DESTROYER | The destroyer at J10 leaves the grid.
      ,destroyer:J3:across                   | DESTROYER | The destroyer at J3 leaves the grid.
      ,destroyer:D6:across                   | DESTROYER | The destroyer at D6 overlaps the submarine at E5.
      ''                                     | DESTROYER | The fleet lacks a destroyer.
      ,destroyer:J9:down,cruiser:H1:down     | CRUISER   | The cruiser at H1 is one too many: a classic fleet has 1.
      ,destroyer:J9:down,boat:H1:down        | BOAT      | The boat at H1 is one too many: a classic fleet has 0.
      """)
  void anIllegalFleetIsRefusedNamingTheShip(String rest, ShipType ship, String message) {
    assertThat(Fleet.arrange(Ruleset.CLASSIC, Fleets.placements(FOUR + rest)))
        .isEqualTo(
            new Outcome.Refused<Fleet>(new Refusal(Refusal.Code.ILLEGAL_FLEET, message, ship)));
  }

  @Test
  void inSeaBattleShipsMayNotTouchEvenAtACorner() {
    //   A B C D E
    // 1 # # # # .
    // 2 . . . . #
    assertThatThrownBy(
            () ->
                Fleet.arrange(
                        Ruleset.SEA_BATTLE,
                        Fleets.placements("battleship:A1:across,boat:E2:across"))
                    .orThrow())
        .hasMessage("The boat at E2 touches the battleship at A1.");
  }

  @Test
  void aOneCellShipLiesAcrossAndTheOrderOfShipsDoesNotMatter() {
    Fleet fleet = Fleets.inRows(Ruleset.SEA_BATTLE);
    List<Placement> turned = new ArrayList<>(fleet.placements());
    turned.replaceAll(
        ship ->
            ship.type() == ShipType.BOAT
                ? new Placement(ship.type(), ship.at(), Direction.DOWN)
                : ship);
    Collections.reverse(turned);

    assertThat(Fleet.arrange(Ruleset.SEA_BATTLE, turned).orThrow()).isEqualTo(fleet);
  }

  @ParameterizedTest
  @ValueSource(strings = {"B7", "b7", " B7 ", "\tb7\n"})
  void aCellIsReadInEitherCaseAndWithSpaceAround(String typed) {
    assertThat(Cell.parse(typed)).contains(Cell.at(1, 6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "A", "A0", "A11", "K1", "A01", "7B", "B 7", "A-1", "ı1", "Ａ1", "A١"})
  void anythingElseIsNoCell(String typed) {
    assertThat(Cell.parse(typed)).isEmpty();
  }
}
