package dev.wardroom.history.review;

import dev.wardroom.rating.RealPlay;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Shot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one player played some finished games. A figure is null if the games give nothing to measure.
 *
 * @param early the share of the games that were not {@linkplain RealPlay really played}
 * @param accuracy the share of their shots that struck a ship
 * @param secondsAShot the median over their turns in live games, each divided by its shots
 */
record PlayingStyle(
    @Nullable Double early, @Nullable Double accuracy, @Nullable Double secondsAShot) {

  static PlayingStyle of(String playerId, List<Game> games) {
    long shots = 0;
    long hits = 0;
    List<Double> seconds = new ArrayList<>();
    for (Game game : games) {
      Seat seat = game.seatOf(playerId).orElseThrow();
      long previous = 0;
      for (Event event : game.events()) {
        if (event instanceof Event.Fired fired && fired.seat() == seat) {
          shots += fired.shots().size();
          hits += fired.shots().stream().filter(Shot::struck).count();
          if (game.setup().terms().liveBetweenPeople()) {
            seconds.add(Math.max(0, fired.at() - previous) / 1000.0 / fired.shots().size());
          }
        }
        previous = event.at();
      }
    }
    long early = games.stream().filter(game -> !RealPlay.wasPlayed(game)).count();
    return new PlayingStyle(
        share(early, games.size()), share(hits, shots), Comparison.percentile(seconds, 50));
  }

  private static @Nullable Double share(long part, long whole) {
    return whole == 0 ? null : (double) part / whole;
  }
}
