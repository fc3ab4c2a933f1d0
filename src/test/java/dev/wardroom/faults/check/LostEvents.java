package dev.wardroom.faults.check;

import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The events that failovers took from one game. For most games there are none. */
final class LostEvents {
  /** {@code resumedAt} is that of the {@link SetBack}. */
  record Lost(Event event, int version, long digest, long resumedAt) {}

  private final List<Lost> events = new ArrayList<>();
  private Game gone;

  LostEvents(String game, Timeline timeline) {
    for (SetBack setBack : timeline.setBacks) {
      SetBack.Loss loss = setBack.games().get(game);
      if (loss == null) {
        continue;
      }
      int version = loss.kept();
      for (Event event : loss.before().eventsAfter(version)) {
        long digest = Digest.of(Digest.shown(loss.before(), event));
        events.add(new Lost(event, ++version, digest, setBack.resumedAt()));
      }
      gone = loss.kept() == 0 ? Game.of(loss.before().setup()) : gone;
    }
  }

  /** If even its start was lost: the game with no events. */
  Optional<Game> gone() {
    return Optional.ofNullable(gone);
  }

  /** The latest loss of the event that a client was shown. */
  Optional<Lost> find(int version, long digest) {
    return events.stream()
        .filter(lost -> lost.version() == version && lost.digest() == digest)
        .reduce((earlier, later) -> later);
  }

  boolean wasLostBefore(int version, long digest, long moment) {
    return events.stream()
        .anyMatch(
            lost ->
                lost.version() == version && lost.digest() == digest && lost.resumedAt() <= moment);
  }

  boolean anyBefore(long moment) {
    return events.stream().anyMatch(lost -> lost.resumedAt() <= moment);
  }

  /** Whether this attempt's move was stored on a primary that then failed. */
  boolean include(Attempt attempt) {
    return events.stream()
        .anyMatch(
            lost ->
                attempt.sentAt() < lost.resumedAt()
                    && Move.behind(lost.event()).equals(Optional.of(attempt.move())));
  }

  /** When the nodes resumed after the last failover that emptied this place in the log. */
  Optional<Long> emptiedAt(int version) {
    return events.stream()
        .filter(lost -> lost.version() <= version)
        .map(Lost::resumedAt)
        .max(Long::compare);
  }
}
