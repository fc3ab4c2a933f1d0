package dev.wardroom.faults.check;

import dev.wardroom.rules.Game;
import java.util.Map;
import java.util.Set;

/**
 * Exactly what an asynchronous failover lost: all that the old primary holds, and that the replica
 * lacked when it was promoted.
 *
 * @param resumedAt when the nodes were let through to the promoted replica
 * @param games by id
 * @param entries as in {@link Ledger#entries}
 */
public record SetBack(long resumedAt, Map<String, Loss> games, Set<Entry> entries) {

  /**
   * @param before the game on the old primary
   * @param kept how many of its events the replica had. With none, the game is gone
   */
  record Loss(Game before, int kept) {}

  public int eventsLost() {
    return games.values().stream().mapToInt(loss -> loss.before().version() - loss.kept()).sum();
  }

  @Override
  public String toString() {
    return "%d events of %d games lost, with %d starts, %d endings and %d other rows"
        .formatted(
            eventsLost(),
            games.size(),
            games.values().stream().filter(loss -> loss.kept() == 0).count(),
            games.values().stream().filter(loss -> loss.before().ending().isPresent()).count(),
            entries.size());
  }
}
