package dev.wardroom.faults.check;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.faults.check.Ledger.GameRow;
import dev.wardroom.faults.check.Ledger.MatchSeat;
import dev.wardroom.faults.check.Ledger.Standing;
import dev.wardroom.faults.check.Ledger.Tally;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Secret;
import dev.wardroom.rules.Setup;
import dev.wardroom.rules.Terms;
import dev.wardroom.testing.Fleets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * A faultless run of one rated game, for tests to doctor. Both have placed and fired twice, so it
 * is at version 8, and turn 5 is Ann's. The records are those of a win for Bob.
 */
final class SampleRun {
  static final String GAME = "k3Jd9aQ2xW";

  // What Glicko-2 makes of one game between two newcomers.
  static final double WINNER = 1662.3108939;
  static final double LOSER = 1337.6891061;

  final History history = new History();
  final GameHistory seen = history.game(GAME);
  final List<MatchSeat> matchSeats =
      new ArrayList<>(
          List.of(
              new MatchSeat(GAME, "ann", false, 1500.0, LOSER),
              new MatchSeat(GAME, "bob", true, 1500.0, WINNER)));
  final List<Standing> standings =
      new ArrayList<>(
          List.of(
              new Standing("ann", Ruleset.CLASSIC, LOSER, 1, 0),
              new Standing("bob", Ruleset.CLASSIC, WINNER, 1, 1)));
  final List<Tally> tallies =
      new ArrayList<>(List.of(new Tally("ann", false, 1, 0), new Tally("bob", false, 1, 1)));
  final List<String> heldSeats = new ArrayList<>();
  final Map<String, String> unreadable = new HashMap<>();
  final List<Entry> entries = new ArrayList<>();
  final Map<String, String> logs = new HashMap<>();

  long now = 1_800_000_000_000L;
  Game game = Game.of(new Setup(GAME, new Terms(Ruleset.CLASSIC, true, 10), false, Seat.HOST, now));
  boolean closed = true;

  /** How far the clock that dates events is ahead of the clients'. */
  long offset;

  SampleRun() {
    for (String name : List.of("ann", "bob")) {
      store(new Command.Sit(new Player(name, name, Player.Kind.ACCOUNT)));
      seen.saw(game.version(), event(game, game.version()), now);
    }
    for (String name : List.of("ann", "bob")) {
      play(
          new Command.Place(
              name, Fleets.inRows(Ruleset.CLASSIC).placements(), Secret.draw(new Random(1))));
    }
    List.of("J10", "J10", "J9", "J9").forEach(cell -> play(shot(cell)));
  }

  /** The shot that is due. */
  Command shot(String cell) {
    return new Command.Fire(
        game.player(game.next().orElseThrow().seat()).id(),
        game.next().orElseThrow().turn(),
        List.of(cell));
  }

  /** Sent, stored, acknowledged and shown. */
  void play(Command command) {
    store(command);
    answer(Move.behind(game.events().get(game.version() - 1)).orElseThrow(), Attempt.OK);
    seen.saw(game.version(), event(game, game.version()), now);
  }

  /** Stored, and nothing else. */
  void store(Command command) {
    game = game.after(command, ++now + offset);
  }

  void answer(Move move, String... answers) {
    for (String answer : answers) {
      seen.add(new Attempt(move, now, now, answer));
    }
  }

  /** Sends the socket a frame with the game as it is now. */
  void show(Feed feed, Feed.Kind kind) {
    feed.add(kind, game.version(), seen.saw(game.version(), event(game, game.version()), now), now);
  }

  /** A failover loses all but that many events, and the nodes resume a second later. */
  void setBackTo(int kept, Entry... lost) {
    now += 1000;
    history.timeline.add(
        new SetBack(now++, Map.of(GAME, new SetBack.Loss(game, kept)), Set.of(lost)));
    game = Game.of(game.setup()).apply(game.events().subList(0, kept));
  }

  static JsonNode event(Game game, int version) {
    return Digest.shown(game, game.events().get(version - 1));
  }

  /** Ann resigns, and the run is checked. */
  List<Violation.Rule> finish() {
    play(new Command.Resign("ann"));
    return check();
  }

  List<Violation.Rule> check() {
    return violations().stream().map(Violation::rule).toList();
  }

  List<Violation> violations() {
    Ledger ledger =
        new Ledger(
            List.of(new GameRow(game, closed)),
            unreadable,
            matchSeats,
            standings,
            tallies,
            heldSeats,
            entries);
    return Checker.check(history, ledger, logs);
  }
}
