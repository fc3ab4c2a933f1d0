package dev.wardroom.rating;

import static dev.wardroom.rating.Endings.afterTurns;
import static dev.wardroom.rating.Endings.benResigns;
import static dev.wardroom.rating.Endings.clockRunsOut;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.rules.Command;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.testing.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RealPlayTest {

  @ParameterizedTest
  @CsvSource({
    "CLASSIC,     0, false, false",
    "CLASSIC,     2, false, false",
    "CLASSIC,    19, false, false",
    "CLASSIC,    20, false, true",
    "CLASSIC,    16, true,  false",
    "CLASSIC,    17, true,  true",
    "SALVO,       3, false, false",
    "SALVO,       4, false, true",
    "SEA_BATTLE, 10, true,  false",
    "SEA_BATTLE, 11, true,  true"
  })
  void aResignedGameNeedsTwentyShotsOrALostPosition(
      Ruleset ruleset, int turns, boolean winnerHits, boolean played) {
    assertThat(RealPlay.wasPlayed(benResigns(afterTurns(ruleset, turns, winnerHits))))
        .isEqualTo(played);
  }

  @ParameterizedTest
  @CsvSource({"2, false", "19, false", "20, true"})
  void soDoesOneInWhichTheClockRunsOut(int turns, boolean played) {
    assertThat(RealPlay.wasPlayed(clockRunsOut(afterTurns(Ruleset.CLASSIC, turns, false))))
        .isEqualTo(played);
  }

  @Test
  void theLosersHitsMakeNoLostPosition() {
    Game annLeads = afterTurns(Ruleset.SEA_BATTLE, 11, true);

    assertThat(RealPlay.wasPlayed(annLeads.after(new Command.Resign(Games.ANN.id()), Games.START)))
        .isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void aGameThatSankAFleetWasPlayed(Ruleset ruleset) {
    assertThat(RealPlay.wasPlayed(afterTurns(ruleset, 200, true))).isTrue();
  }
}
