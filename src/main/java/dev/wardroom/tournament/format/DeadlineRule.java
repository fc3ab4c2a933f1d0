package dev.wardroom.tournament.format;

import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import java.util.Comparator;

/** Decides a league's pairing that is unfinished at its deadline, for the one who showed up. */
public final class DeadlineRule {
  /**
   * What one side did before the deadline.
   *
   * @param keptWaitingMs how long the other waited for them to accept a slow game, and then in the
   *     unfinished game
   * @param offeredSlowGame whether the other could have begun a game at any time
   * @param timesReady in how many different hours they said that they were ready
   */
  public record Effort(int wins, long keptWaitingMs, boolean offeredSlowGame, int timesReady) {
    public boolean showedUp() {
      return wins > 0 || offeredSlowGame || timesReady > 0;
    }
  }

  private static final Comparator<Effort> BETTER =
      Comparator.comparingInt(Effort::wins)
          .thenComparingLong(effort -> -effort.keptWaitingMs())
          .thenComparing(Effort::offeredSlowGame)
          .thenComparingInt(Effort::timesReady);

  private DeadlineRule() {}

  /** Positive if the first wins, negative if the second does, and 0 if nothing separates them. */
  public static int compare(Effort first, Effort second) {
    return BETTER.compare(first, second);
  }

  /** How long a game had been waiting for the seat by that time, over all of its turns. */
  public static long keptWaitingMs(Game game, Seat seat, long until) {
    if (!game.hasPlaced(seat)) {
      return Math.max(1, until - game.setup().createdAt());
    }
    long total = 0;
    long previous = game.setup().createdAt();
    for (Event event : game.events()) {
      if (event instanceof Event.Fired fired && fired.seat() == seat) {
        total += event.at() - previous;
      }
      previous = event.at();
    }
    boolean due = game.next().filter(next -> next.seat() == seat).isPresent();
    return total + (due ? Math.max(0, until - previous) : 0);
  }
}
