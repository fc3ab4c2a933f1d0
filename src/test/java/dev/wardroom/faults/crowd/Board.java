package dev.wardroom.faults.crowd;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.faults.check.Move;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Ruleset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Random;

/** One game as a player knows it, rebuilt from each {@code game.state}. */
final class Board {
  final String game;
  final int seat;
  final Ruleset ruleset;

  /** The ids of those in its seats. */
  final List<String> players = new ArrayList<>();

  long thinkingUntil;

  private final BitSet firedAt = new BitSet(Cell.COUNT);
  private final Deque<Cell> besideHits = new ArrayDeque<>();
  private JsonNode next;
  private int version;
  private int acknowledgedTurn;
  private boolean placed;
  private boolean ended;
  private boolean endedByTheClock;
  private boolean doubtful;

  Board(JsonNode state) {
    game = state.get("game").asText();
    seat = state.get("you").asInt();
    ruleset = Named.find(Ruleset.class, state.get("ruleset").asText()).orElseThrow();
    state.get("events").forEach(this::apply);
    next = state.path("next");
  }

  void follow(JsonNode frame) {
    if (frame.get("version").asInt() == version + 1) {
      apply(frame.get("event"));
      next = frame.path("next");
    } else {
      doubt();
    }
  }

  void acknowledged(Move move) {
    placed = true;
    acknowledgedTurn = Math.max(acknowledgedTurn, move.turn());
  }

  /** Marks it as needing a fresh state. */
  void doubt() {
    doubtful = true;
  }

  boolean isDoubtful() {
    return doubtful;
  }

  boolean hasEnded() {
    return ended;
  }

  /** No client aborts, so an abort is a clock that ran out early in the game. */
  boolean hasEndedByTheClock() {
    return endedByTheClock;
  }

  boolean needsFleet() {
    return !placed;
  }

  boolean isMyTurn() {
    return next.path("seat").asInt(-1) == seat && turn() > acknowledgedTurn;
  }

  int turn() {
    return next.path("turn").asInt();
  }

  /** Beside earlier hits, or else anywhere. Asked again, it most likely names other cells. */
  List<String> aim(Random random) {
    BitSet taken = (BitSet) firedAt.clone();
    List<String> cells = new ArrayList<>();
    while (cells.size() < next.get("shots").asInt()) {
      Cell cell = besideHits.isEmpty() ? Cell.of(random.nextInt(Cell.COUNT)) : besideHits.pop();
      if (!taken.get(cell.index())) {
        taken.set(cell.index());
        cells.add(cell.toString());
      }
    }
    return cells;
  }

  private void apply(JsonNode event) {
    version++;
    String kind = event.get("kind").asText();
    ended |= kind.equals("ended");
    endedByTheClock |= List.of("timeout", "aborted").contains(event.path("reason").asText());
    if (kind.equals("seated")) {
      players.add(event.at("/player/id").asText());
    }
    if (event.path("seat").asInt(-1) == seat) {
      placed |= kind.equals("placed");
      event.path("shots").forEach(this::note);
    }
  }

  private void note(JsonNode shot) {
    Cell cell = Cell.parse(shot.get("cell").asText()).orElseThrow();
    firedAt.set(cell.index());
    if (shot.get("result").asText().equals("hit")) {
      for (int step : List.of(-1, 1)) {
        besideHits.push(Cell.at(onBoard(cell.column() + step), cell.row()));
        besideHits.push(Cell.at(cell.column(), onBoard(cell.row() + step)));
      }
    }
  }

  private static int onBoard(int line) {
    return Math.max(0, Math.min(Cell.SIDE - 1, line));
  }

  @Override
  public String toString() {
    return game + " at version " + version + " in seat " + seat + ", next " + next;
  }
}
