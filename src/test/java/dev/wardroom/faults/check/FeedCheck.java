package dev.wardroom.faults.check;

import dev.wardroom.faults.check.Feed.Frame;
import dev.wardroom.faults.check.Feed.Kind;
import dev.wardroom.faults.check.LostEvents.Lost;
import dev.wardroom.faults.check.Violation.Rule;
import dev.wardroom.rules.Event;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Each socket was shown a game in order, and was told if what it had seen was lost. */
final class FeedCheck {
  /** After this long, the player's clock could have run out on a turn that they did not know of. */
  private static final long TELL_WITHIN_MS = 30_000;

  private final List<Long> stored;
  private final GameHistory seen;
  private final LostEvents lost;

  /** {@code stored} has the digest of each stored event. */
  FeedCheck(List<Long> stored, GameHistory seen, LostEvents lost) {
    this.stored = stored;
    this.seen = seen;
    this.lost = lost;
  }

  /** Reports the first fault of each feed. */
  void run(String game, Consumer<Violation> found) {
    for (Feed feed : seen.feeds) {
      for (int index = 0; index < feed.frames.size(); index++) {
        Optional<Rule> broken = judge(feed, index);
        if (broken.isPresent()) {
          found.accept(broken.get().by("game " + game + ", " + feed.describeUpTo(index)));
          break;
        }
      }
    }
  }

  private Optional<Rule> judge(Feed feed, int index) {
    Frame frame = feed.frames.get(index);
    Frame previous = index == 0 ? null : feed.frames.get(index - 1);
    if (frame.kind() == Kind.SET_BACK || frame.kind() == Kind.GONE) {
      if (!lost.anyBefore(frame.at())) {
        return Optional.of(Rule.FALSE_SET_BACK);
      }
    } else if (!reopensAfterLostEnding(previous, frame)) {
      if (previous != null
          && lossOf(previous).isPresent()
          && lossOf(frame).isEmpty()
          && !cameFromTheOldPrimary(frame)) {
        return Optional.of(Rule.UNTOLD_SET_BACK);
      }
      if (!followsOn(previous, frame)) {
        return Optional.of(Rule.BROKEN_FEED);
      }
    }
    if (index == 0 && isStale(frame, feed.openedAt)) {
      return Optional.of(Rule.STALE_STATE);
    }
    boolean leftInTheDark =
        index == feed.frames.size() - 1
            && lossOf(frame)
                .filter(loss -> !(loss.event() instanceof Event.Ended))
                .filter(loss -> feed.closedAt - loss.resumedAt() > TELL_WITHIN_MS)
                .isPresent();
    return leftInTheDark ? Optional.of(Rule.UNTOLD_SET_BACK) : Optional.empty();
  }

  /**
   * A lost event can happen again with the same digest, since events' times stand still after the
   * clock is set back. Only the time at which the frame came tells the two apart.
   */
  private boolean cameFromTheOldPrimary(Frame frame) {
    return lost.find(frame.version(), frame.digest())
        .filter(loss -> frame.at() < loss.resumedAt())
        .isPresent();
  }

  /** A state comes first and never goes back, and each event follows on from what came before. */
  private static boolean followsOn(Frame previous, Frame frame) {
    int version = previous == null || previous.kind() == Kind.GONE ? -1 : previous.version();
    return frame.kind() == Kind.STATE ? frame.version() >= version : frame.version() == version + 1;
  }

  /** A socket stops following a game at its end, so that game comes back as any other would. */
  private boolean reopensAfterLostEnding(Frame previous, Frame frame) {
    return previous != null
        && frame.kind() == Kind.STATE
        && lost.find(previous.version(), previous.digest())
            .filter(loss -> loss.event() instanceof Event.Ended)
            .isPresent();
  }

  /** Whether it shows what was lost, or lacks what somebody had seen, before its socket opened. */
  private boolean isStale(Frame first, long openedAt) {
    int next = first.version() + 1;
    boolean lacksNext =
        first.kind() != Kind.GONE
            && seen.sightings.getOrDefault(next, List.of()).stream()
                .filter(each -> !lost.wasLostBefore(next, each.digest(), first.at()))
                .anyMatch(each -> each.seenAt() < openedAt);
    return lacksNext || lossOf(first).filter(loss -> loss.resumedAt() < openedAt).isPresent();
  }

  /** An event can be lost, and then happen again in the same way. That one counts as stored. */
  private Optional<Lost> lossOf(Frame frame) {
    int version = frame.version();
    boolean isStored =
        version >= 1 && version <= stored.size() && stored.get(version - 1) == frame.digest();
    return isStored ? Optional.empty() : lost.find(version, frame.digest());
  }
}
