package dev.wardroom.faults.check;

import dev.wardroom.faults.check.GameHistory.Sighting;
import dev.wardroom.faults.check.Violation.Rule;
import dev.wardroom.rules.Deadlines;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;

/** Events are dated by the database's clock, and a jump of that clock prolongs no turn. */
final class TimeCheck {
  /** Well under the smallest jump, and well over what a slow machine adds to a clock's error. */
  private static final long TOLERANCE_MS = 30_000;

  /** How long after a jump a node may still be measuring deadlines by the time before it. */
  private static final long FOLLOW_WITHIN_MS = 10_000;

  private final GameHistory seen;
  private final Timeline timeline;

  TimeCheck(GameHistory seen, Timeline timeline) {
    this.seen = seen;
    this.timeline = timeline;
  }

  /** {@code digests} are those of the game's events. */
  void run(Game game, List<Long> digests, Consumer<Violation> found) {
    long previousAt = game.setup().createdAt();
    int version = 0;
    boolean previousKeptTime = false;
    for (Event event : game.events()) {
      long digest = digests.get(version++);
      // After a jump back, events keep the time of the one before until the clock catches up.
      boolean keepsTime = version > 1 && event.at() == previousAt;
      // A timeout that follows is dated a whole turn later, as the rules accept no earlier one.
      boolean mayBeAhead = keepsTime || (previousKeptTime && isTimeoutAtItsDeadline(game, event));
      if (isBeforeItsCommand(event) || (!mayBeAhead && isAfterItWasSeen(event, version, digest))) {
        found.accept(
            Rule.WRONG_TIME.by(
                "game %s, version %d is dated %s, and was seen at %s"
                    .formatted(
                        game.id(),
                        version,
                        Instant.ofEpochMilli(event.at()),
                        seen.firstSeen(version).map(Instant::ofEpochMilli).orElse(null))));
      }
      previousAt = event.at();
      previousKeptTime = keepsTime;
    }
    seen.longClocks.stream()
        .filter(
            clock -> !timeline.hasJumpBetween(clock.seenAt() - FOLLOW_WITHIN_MS, clock.seenAt()))
        .findFirst()
        .ifPresent(
            clock ->
                found.accept(
                    Rule.FROZEN_CLOCK.by(
                        "game %s showed %d ms left at %s"
                            .formatted(
                                game.id(),
                                clock.remainingMs(),
                                Instant.ofEpochMilli(clock.seenAt())))));
  }

  private static boolean isTimeoutAtItsDeadline(Game game, Event event) {
    return event instanceof Event.Ended ending
        && (ending.reason() == EndReason.TIMEOUT || ending.reason() == EndReason.ABORTED)
        && ending.at()
            == Deadlines.of(
                Game.of(game.setup()).apply(game.events().subList(0, game.version() - 1)));
  }

  private boolean isBeforeItsCommand(Event event) {
    List<Attempt> attempts = Move.behind(event).map(seen::attemptsAt).orElse(List.of());
    if (attempts.isEmpty()) {
      return false;
    }
    long sentAt = attempts.get(0).sentAt();
    long answeredAt = attempts.get(attempts.size() - 1).answeredAt();
    long offset =
        timeline.offsetsBetween(sentAt - TOLERANCE_MS, answeredAt + TOLERANCE_MS).getMin();
    return event.at() < sentAt + offset - TOLERANCE_MS;
  }

  private boolean isAfterItWasSeen(Event event, int version, long digest) {
    for (Sighting sighting : seen.sightings.getOrDefault(version, List.of())) {
      if (sighting.digest() == digest) {
        // An outage can come between an event and its first sighting.
        long from = seen.firstSeen(version - 1).orElse(sighting.seenAt()) - 2 * TOLERANCE_MS;
        long offset = timeline.offsetsBetween(from, sighting.seenAt()).getMax();
        return event.at() > sighting.seenAt() + offset + TOLERANCE_MS;
      }
    }
    return false;
  }
}
