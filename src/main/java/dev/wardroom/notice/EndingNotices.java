package dev.wardroom.notice;

import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.store.GamesEnded;
import dev.wardroom.store.TimeOuts;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/** Tells a game's players that it has ended, except the one who ended it. */
@Singleton
final class EndingNotices {
  private final Notices notices;

  EndingNotices(Notices notices) {
    this.notices = notices;
  }

  void onEnd(@Observes GamesEnded event) {
    List<NewNotice> endings = new ArrayList<>();
    for (Game game : event.games()) {
      for (Seat seat : Seat.BOTH) {
        if (!game.isFilled(seat) || !game.player(seat).person()) {
          continue;
        }
        if (!endedBy(game, seat)) {
          endings.add(noticeFor(game, seat));
        } else if (!game.setup().terms().liveBetweenPeople()) {
          notices.withdraw(game.player(seat).id(), NewNotice.topicOf(game.id()));
        }
      }
    }
    notices.addAll(endings);
  }

  /** An abort between two players does not record who asked for it, so both are told. */
  private static boolean endedBy(Game game, Seat seat) {
    Seat winner = game.ending().orElseThrow().winner();
    return switch (game.ending().orElseThrow().reason()) {
      case SUNK -> winner == seat;
      case RESIGNED -> winner != seat;
      case TIMEOUT -> false;
      case ABORTED -> game.people().size() == 1 && !TimeOuts.ranOut(game, seat);
    };
  }

  private static NewNotice noticeFor(Game game, Seat seat) {
    String playerId = game.player(seat).id();
    if (!game.isFilled(Seat.VISITOR)) {
      return NewNotice.onGame(game.id(), playerId, "table-expired").silent();
    }
    Seat winner = game.ending().orElseThrow().winner();
    NewNotice notice =
        NewNotice.onGame(game.id(), playerId, "game-ended")
            .with("result", winner == null ? "none" : winner == seat ? "won" : "lost")
            .with("reason", game.ending().orElseThrow().reason())
            .with("yourTimeRanOut", TimeOuts.ranOut(game, seat))
            .with("theirTimeRanOut", TimeOuts.ranOut(game, seat.other()));
    return game.cpuLevel()
        .map(level -> notice.with("level", level).silent())
        .orElseGet(() -> notice.about(game.player(seat.other()).id()));
  }
}
