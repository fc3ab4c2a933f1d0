package dev.wardroom.faults.check;

import dev.wardroom.faults.check.Violation.Rule;
import dev.wardroom.rules.Deadlines;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Next;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Each game ended once, and by the clock only where a player let that happen on purpose. */
final class EndingCheck {
  /** For the error in the nodes' reading of the database's clock. */
  private static final long SLACK_MS = 1000;

  private static final long NOTES_WITHIN_MS = 60_000;

  private EndingCheck() {}

  static void run(
      Ledger.GameRow row, GameHistory seen, Timeline timeline, Consumer<Violation> found) {
    Game game = row.game();
    List<Event> events = game.events();
    long endings = events.stream().filter(Event.Ended.class::isInstance).count();
    if (endings != 1
        || !row.closed()
        || !(events.get(events.size() - 1) instanceof Event.Ended end)) {
      found.accept(
          Rule.NOT_ENDED_ONCE.by(
              "game %s has %d endings in %d events, and its row is %s"
                  .formatted(game.id(), endings, events.size(), row.closed() ? "closed" : "open")));
      return;
    }
    // No client aborts, so between two players an abort is a clock that ran out early in the game.
    boolean byTheClock = end.reason() == EndReason.TIMEOUT || end.reason() == EndReason.ABORTED;
    if (byTheClock && game.isFilled(Seat.VISITOR)) {
      Game before = Game.of(game.setup()).apply(events.subList(0, events.size() - 1));
      if (!wasLetRunOut(before, end, seen)) {
        found.accept(Rule.TIMED_OUT.by(describe(before, end, seen, timeline)));
      }
    }
  }

  private static boolean wasLetRunOut(Game before, Event.Ended end, GameHistory seen) {
    Next due = before.next().orElse(null);
    return due != null
        && seen.isWalkedOutAt(due.seat().index(), due.turn())
        && end.winner() == due.seat().other()
        && end.at() >= Deadlines.of(before)
        && lastedItsTurn(before, seen);
  }

  /**
   * By the clients' clock, because a jump of the database's would hide a turn that was cut short.
   */
  private static boolean lastedItsTurn(Game before, GameHistory seen) {
    long lastMoveSentAt =
        before.events().stream()
            .flatMap(event -> Move.behind(event).stream())
            .flatMap(move -> seen.attemptsAt(move).stream().limit(1))
            .mapToLong(Attempt::sentAt)
            .max()
            .orElse(0);
    long turnMs = Deadlines.of(before) - before.lastEventAt();
    return endSeenAt(before, seen).map(at -> at - lastMoveSentAt >= turnMs - SLACK_MS).orElse(true);
  }

  private static Optional<Long> endSeenAt(Game before, GameHistory seen) {
    return seen.sightings.getOrDefault(before.version() + 1, List.of()).stream()
        .map(GameHistory.Sighting::seenAt)
        .max(Long::compare);
  }

  /** One line, and then the evidence. Apart from the ending's date, times are the clients'. */
  private static String describe(
      Game before, Event.Ended end, GameHistory seen, Timeline timeline) {
    int turn = before.next().map(Next::turn).orElse(0);
    long seenAt = endSeenAt(before, seen).orElse(end.at());
    List<String> lines = new ArrayList<>();
    lines.add(
        "game %s of %s: %s, dated %s and %d ms after its last event, with %s due. Walk-outs: %s"
            .formatted(
                before.id(),
                before.players().stream().map(Player::name).toList(),
                end.reason().id(),
                Instant.ofEpochMilli(end.at()),
                end.at() - before.lastEventAt(),
                before.next().map(Next::toString).orElse("a fleet"),
                seen.walkOuts));
    seen.attempts.stream()
        .filter(attempt -> attempt.move().turn() == turn)
        .forEach(attempt -> lines.add("sent for that turn: " + attempt.move() + ", " + attempt));
    seen.feeds.stream()
        .filter(feed -> feed.closedAt >= seenAt - NOTES_WITHIN_MS && !feed.frames.isEmpty())
        .forEach(feed -> lines.add("socket: " + feed.describeUpTo(feed.frames.size() - 1)));
    timeline
        .notesBetween(seenAt - 2 * NOTES_WITHIN_MS, seenAt)
        .forEach(note -> lines.add("meanwhile: " + note));
    seen.traffic.forEach(
        (seat, traffic) ->
            traffic.lines().forEach(line -> lines.add("seat " + seat + ": " + line)));
    return String.join("\n    ", lines);
  }
}
