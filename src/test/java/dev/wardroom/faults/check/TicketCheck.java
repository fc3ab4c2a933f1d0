package dev.wardroom.faults.check;

import dev.wardroom.faults.check.History.Join;
import dev.wardroom.faults.check.Violation.Rule;
import dev.wardroom.rules.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Each game of a player who only ever queues has a {@code queue.join} of its own. */
final class TicketCheck {
  private TicketCheck() {}

  /** {@code games} are in the order of their starts. */
  static void run(History history, List<Game> games, Consumer<Violation> found) {
    history.joins.forEach(
        (player, joins) -> {
          List<Join> unused = new ArrayList<>(joins);
          long previousStart = Long.MIN_VALUE;
          for (Game game :
              games.stream().filter(each -> each.seatOf(player).isPresent()).toList()) {
            long start = history.firstSeen(game);
            if (!spendOne(unused, previousStart, start)) {
              found.accept(
                  Rule.DOUBLED_TICKET.by(
                      "player " + player + " had no ticket for game " + game.id() + ": " + joins));
            }
            previousStart = start;
          }
        });
  }

  /**
   * A start takes the player's ticket, so an acknowledged join counts only for the next game. One
   * whose outcome is unknown may take effect at any later time.
   */
  private static boolean spendOne(List<Join> unused, long previousStart, long start) {
    List<Join> sent = unused.stream().filter(join -> join.sentAt() <= start).toList();
    Optional<Join> cause =
        sent.stream()
            .filter(join -> join.answer().equals(Attempt.OK) && join.answeredAt() >= previousStart)
            .findFirst()
            .or(() -> sent.stream().filter(join -> Attempt.leavesDoubt(join.answer())).findFirst());
    cause.ifPresent(unused::remove);
    return cause.isPresent();
  }
}
