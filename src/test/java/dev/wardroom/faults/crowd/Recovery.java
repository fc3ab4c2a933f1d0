package dev.wardroom.faults.crowd;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The players whom a fault hits in mid-game, and when each plays on: when it is sent, live, an
 * event of a game to which a move was sent after the fault struck. Thread-safe.
 */
public final class Recovery {
  private final Set<Player> waiting;
  private final List<Long> playedOnAt = new ArrayList<>();
  private long struckAt = Long.MAX_VALUE;
  private int leaving = -1;

  Recovery(Collection<Player> hit) {
    this.waiting = new HashSet<>(hit);
  }

  /** Says that the fault is now in force. */
  public synchronized void struck() {
    struckAt = System.currentTimeMillis();
  }

  /** For a node that goes on serving for a moment: only what other nodes send counts. */
  public synchronized void struckOnceGoneFrom(int node) {
    struck();
    leaving = node;
  }

  public synchronized int waiting() {
    return waiting.size();
  }

  /** For each player, how long after that moment it played on. */
  public synchronized List<Long> millisSince(long moment) {
    return playedOnAt.stream().map(at -> Math.max(0, at - moment)).toList();
  }

  synchronized boolean isEndedBy(Player player, long moveSentAt) {
    boolean ended = moveSentAt > struckAt && !player.link.isOn(leaving) && waiting.remove(player);
    if (ended) {
      playedOnAt.add(System.currentTimeMillis());
    }
    return ended;
  }

  /** For a player whose game stands still because one side has walked out, or who queues. */
  synchronized void excuse(Player player) {
    waiting.remove(player);
  }
}
