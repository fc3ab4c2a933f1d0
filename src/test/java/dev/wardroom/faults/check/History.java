package dev.wardroom.faults.check;

import dev.wardroom.rules.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The clients' side of a run. Not thread-safe: one thread writes, and it is read afterwards. */
public final class History {
  /** One sending of {@code queue.join}. {@code answer} is as in {@link Attempt}. */
  record Join(long sentAt, long answeredAt, String answer) {}

  public final Timeline timeline = new Timeline();

  final Map<String, List<Join>> joins = new HashMap<>();
  final Set<Entry> confirmed = new HashSet<>();
  final Map<Entry, String> refused = new HashMap<>();
  final Map<Entry, String> denied = new HashMap<>();
  final Map<String, GameHistory> games = new HashMap<>();
  final Map<String, Set<String>> gamesByOffer = new HashMap<>();
  final List<String> oddities = new ArrayList<>();
  private final Map<String, Long> counts = new TreeMap<>();

  /** The game's record. Asking for it says that a client was told that the game exists. */
  public GameHistory game(String id) {
    return games.computeIfAbsent(id, unknown -> new GameHistory());
  }

  /** A client was told that a challenge or a rematch led to this game. */
  public void started(String offer, String game) {
    game(game);
    gamesByOffer.computeIfAbsent(offer, unknown -> new HashSet<>()).add(game);
  }

  /** For a player who gets games in no other way. */
  public void queued(String player, long sentAt, long answeredAt, String answer) {
    joins
        .computeIfAbsent(player, first -> new ArrayList<>())
        .add(new Join(sentAt, answeredAt, answer));
  }

  /** The answer, as in {@link Attempt}, to the one request that could make this entry. */
  public void answered(Entry entry, String answer) {
    if (answer.equals(Attempt.OK)) {
      confirm(entry);
    } else if (!Attempt.leavesDoubt(answer)) {
      refused.put(entry, answer);
    }
  }

  /** A client was told that it exists. */
  public void confirm(Entry entry) {
    confirmed.add(entry);
  }

  /** A client was told that it does not exist, after it had been confirmed. */
  public void deny(Entry entry, String how) {
    denied.put(entry, how);
  }

  /** When a client was first shown the game. If none was, it counts as the last. */
  long firstSeen(Game game) {
    return Optional.ofNullable(games.get(game.id()))
        .flatMap(seen -> seen.firstSeen(1))
        .orElse(Long.MAX_VALUE);
  }

  /** Something that the protocol rules out whatever the database holds. */
  public void oddity(String what) {
    oddities.add(what);
  }

  /** Counts something for the report. */
  public void count(String what) {
    counts.merge(what, 1L, Long::sum);
  }

  public Map<String, Long> counts() {
    return counts;
  }
}
