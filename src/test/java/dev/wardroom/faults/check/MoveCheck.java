package dev.wardroom.faults.check;

import dev.wardroom.faults.check.Violation.Rule;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Each acknowledged move is stored once, and each stored move was sent and not refused. */
final class MoveCheck {
  private MoveCheck() {}

  static void run(Game game, GameHistory seen, LostEvents lost, Consumer<Violation> found) {
    Set<Move> stored = new HashSet<>();
    int version = 0;
    for (Event event : game.events()) {
      version++;
      Move move = Move.behind(event).orElse(null);
      if (move == null || game.isCpu(Seat.of(move.seat()))) {
        continue;
      }
      List<Attempt> attempts =
          lost.emptiedAt(version)
              .map(resumedAt -> afterSetBack(seen.attemptsAt(move), resumedAt))
              .orElse(seen.attemptsAt(move));
      // A log does not store turns, so a shot that is appended twice reads as the next turn's.
      if (!stored.add(move) || attempts.isEmpty()) {
        found.accept(Rule.DOUBLED_MOVE.by(describe(game, move, seen)));
      } else if (contradictStoring(attempts)) {
        found.accept(Rule.REFUSED_MOVE_STORED.by(describe(game, move, seen)));
      }
    }
    seen.attempts.stream()
        .filter(
            each -> each.isAcknowledged() && !stored.contains(each.move()) && !lost.include(each))
        .map(Attempt::move)
        .distinct()
        .forEach(
            move ->
                found.accept(
                    Rule.LOST_MOVE.by(
                        "acknowledged but not stored: " + describe(game, move, seen))));
  }

  /**
   * The attempts that can have put a move where a failover had taken one away. One that was settled
   * before cannot. Nor can one that came too early for the game as it then was, and was refused: a
   * player may choose the same move again when its turn comes round.
   */
  private static List<Attempt> afterSetBack(List<Attempt> attempts, long resumedAt) {
    int from = 0;
    for (int index = 0; index < attempts.size() - 1; index++) {
      from = attempts.get(index).isRefused() ? index + 1 : from;
    }
    return attempts.subList(from, attempts.size()).stream()
        .filter(each -> each.answeredAt() >= resumedAt || Attempt.leavesDoubt(each.answer()))
        .toList();
  }

  /**
   * "Try again" speaks only for its own attempt. Any other refusal says that the move is not in.
   */
  private static boolean contradictStoring(List<Attempt> attempts) {
    return attempts.stream().allMatch(Attempt::isRefused)
        || attempts.stream().anyMatch(each -> each.isRefused() && !Attempt.putsOff(each.answer()));
  }

  private static String describe(Game game, Move move, GameHistory seen) {
    return "game " + game.id() + ", " + move + ", answers " + seen.attemptsAt(move);
  }
}
