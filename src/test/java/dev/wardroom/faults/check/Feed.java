package dev.wardroom.faults.check;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** What one socket was sent of one game, in order. */
public final class Feed {
  /** The frames that matter here. */
  public enum Kind {
    STATE,
    /** A {@code game.state} that says that the game was set back. */
    SET_BACK,
    EVENT,
    GONE
  }

  /** {@code digest} is that of the latest event in it. */
  record Frame(Kind kind, int version, long digest, long at) {
    @Override
    public String toString() {
      return kind + " " + version + " at " + Instant.ofEpochMilli(at);
    }
  }

  final String socket;
  final long openedAt;
  final List<Frame> frames = new ArrayList<>();
  long closedAt = Long.MAX_VALUE;

  Feed(String socket, long openedAt) {
    this.socket = socket;
    this.openedAt = openedAt;
  }

  public void add(Kind kind, int version, long digest, long now) {
    frames.add(new Frame(kind, version, digest, now));
  }

  public void close(long now) {
    closedAt = now;
  }

  /** Its lifetime, and the last few frames up to that index. */
  String describeUpTo(int index) {
    return "%s, open from %s to %s: %s"
        .formatted(
            socket,
            Instant.ofEpochMilli(openedAt),
            closedAt == Long.MAX_VALUE ? "the end" : Instant.ofEpochMilli(closedAt),
            frames.subList(Math.max(0, index - 3), index + 1));
  }
}
