package dev.wardroom.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.rules.Command;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Terms;
import dev.wardroom.testing.Games;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoredGameTest {
  private final StoredGame playing =
      StoredGame.first(
          Games.playing(new Terms(Ruleset.CLASSIC, false, 5)), Origin.UNKNOWN, Score.NONE);

  private static StoredGame fire(StoredGame before, String cell, long at) {
    return before.after(before.game().decide(Games.fire(before.game(), cell), at).orThrow(), at);
  }

  @Test
  void aShotGivesTheOpponentOneTurnsTime() {
    long at = playing.game().lastEventAt() + 1000;
    assertThat(fire(playing, "J10", at).deadline()).isEqualTo(at + 5000);
  }

  @Test
  void theGraceAfterAnOutageOutlivesAShotButNotItsOwnEnd() {
    long until = playing.game().lastEventAt() + 30_000;
    StoredGame graced = playing.dueAt(until);

    StoredGame early = fire(graced, "J10", until - 29_000);
    StoredGame late = fire(early, "J10", until - 1000);

    assertThat(List.of(early.deadline(), late.deadline())).containsExactly(until, until + 4000);
  }

  @Test
  void afterTheClockIsSetBackEachShotStillGivesOneTurnsTime() {
    long at = playing.game().lastEventAt() - 3_600_000;
    StoredGame first = fire(playing.dueAt(at + 2000), "J10", at);
    StoredGame second = fire(first, "J10", at + 4000);

    assertThat(List.of(first.deadline(), second.deadline())).containsExactly(at + 5000, at + 9000);
    assertThat(second.game().lastEventAt()).isEqualTo(playing.game().lastEventAt());
    assertThat(second.makingUpForDelay(at + 7000).orElseThrow().deadline()).isEqualTo(at + 12_000);
  }

  @Test
  void aRevisionContinuesOnlyItsOwnHistory() {
    long at = playing.game().lastEventAt() + 1000;
    StoredGame fired = fire(playing, "J10", at);

    assertThat(fired.continues(playing)).isTrue();
    assertThat(playing.continues(fired)).isFalse();
    assertThat(fire(playing, "J9", at).continues(fired)).isFalse();
    assertThat(fired.log().array())
        .isEqualTo(StoredGame.first(fired.game(), Origin.UNKNOWN, Score.NONE).log().array());
  }

  @Test
  void aFinishedGameFromWhichANameWasErasedStillContinuesItsHistory() {
    List<Event> events =
        new ArrayList<>(
            playing.game().after(new Command.Resign(Games.ANN.id()), Games.START).events());
    Player anonymous = new Player(Games.ANN.id(), "Anonymous", Games.ANN.kind());
    events.set(0, new Event.Seated(Games.START, Seat.HOST, anonymous, null));
    StoredGame erased =
        StoredGame.first(Game.of(playing.game().setup()).apply(events), Origin.UNKNOWN, Score.NONE);

    assertThat(erased.continues(playing)).isTrue();
    assertThat(erased.continues(fire(playing, "J10", Games.START))).isFalse();
  }

  @Test
  void aShotThatWasSlowToCommitCostsTheOpponentNoTime() {
    long at = playing.game().lastEventAt() + 1000;
    StoredGame fired = fire(playing, "J10", at);

    assertThat(fired.makingUpForDelay(at + 900)).isEmpty();
    assertThat(fired.makingUpForDelay(at + 6000).orElseThrow().remainingMs(at + 6000))
        .isEqualTo(5000);
  }
}
