package dev.wardroom.faults.check;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.faults.check.Violation.Rule;
import dev.wardroom.rules.Game;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Compares what the clients saw with what the database holds. Pure. */
public final class Checker {
  private static final Pattern ERROR_LINE = Pattern.compile("(?m)^\\S+ \\S+ (ERROR|FATAL) .*$");

  private final List<Violation> violations = new ArrayList<>();
  private final Consumer<Violation> found = violations::add;
  private final History history;

  private Checker(History history) {
    this.history = history;
  }

  /** {@code logs} holds each node's output. */
  public static List<Violation> check(History history, Ledger ledger, Map<String, String> logs) {
    Checker checker = new Checker(history);
    checker.checkGames(ledger);
    checker.checkTheRest(ledger, logs);
    return checker.violations;
  }

  private void checkGames(Ledger ledger) {
    Set<String> unstored = new HashSet<>(history.games.keySet());
    for (Ledger.GameRow row : ledger.games()) {
      String id = row.game().id();
      GameHistory seen = history.games.getOrDefault(id, new GameHistory());
      unstored.remove(id);
      try {
        checkGame(row.game(), seen);
        EndingCheck.run(row, seen, history.timeline, found);
      } catch (RuntimeException absurd) {
        found.accept(Rule.ILLEGAL_GAME.by("game " + id + " cannot be checked: " + absurd));
      }
      seen.denials.forEach(
          how -> found.accept(Rule.LOST_MOVE.by(how + ", but " + id + " is stored")));
    }
    ledger.unreadable().forEach((id, why) -> found.accept(Rule.ILLEGAL_GAME.by(why)));
    unstored.removeAll(ledger.unreadable().keySet());
    for (String id : unstored) {
      new LostEvents(id, history.timeline)
          .gone()
          .ifPresentOrElse(
              empty -> checkGame(empty, history.games.get(id)),
              () -> found.accept(Rule.LOST_MOVE.by("game " + id + " is not stored")));
    }
  }

  private void checkGame(Game game, GameHistory seen) {
    LostEvents lost = new LostEvents(game.id(), history.timeline);
    List<JsonNode> events = game.events().stream().map(event -> Digest.shown(game, event)).toList();
    List<Long> digests = events.stream().map(Digest::of).toList();
    LegalityCheck.run(game, events, found);
    MoveCheck.run(game, seen, lost, found);
    SightingCheck.run(game.id(), events, seen, lost, found);
    new FeedCheck(digests, seen, lost).run(game.id(), found);
    new TimeCheck(seen, history.timeline).run(game, digests, found);
  }

  private void checkTheRest(Ledger ledger, Map<String, String> logs) {
    // By the clients' clock, as the database's may have jumped back.
    List<Game> inOrder =
        ledger.games().stream()
            .map(Ledger.GameRow::game)
            .sorted(Comparator.comparingLong(history::firstSeen))
            .toList();
    RecordCheck.run(inOrder, ledger, found);
    TicketCheck.run(history, inOrder, found);
    EntryCheck.run(history, ledger.entries(), found);
    ledger.heldSeats().forEach(seat -> found.accept(Rule.SEAT_HELD.by(seat)));
    history.oddities.forEach(what -> found.accept(Rule.BAD_ANSWER.by(what)));
    history.gamesByOffer.forEach(
        (offer, games) -> {
          if (games.stream().filter(id -> !isGone(id)).count() > 1) {
            found.accept(Rule.DOUBLED_MOVE.by(offer + " started the games " + games));
          }
        });
    logs.forEach(
        (node, log) ->
            ERROR_LINE
                .matcher(log)
                .results()
                .forEach(line -> found.accept(Rule.ERROR_LOGGED.by(node + ": " + line.group()))));
  }

  private boolean isGone(String game) {
    return new LostEvents(game, history.timeline).gone().isPresent();
  }
}
