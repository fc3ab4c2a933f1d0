package dev.wardroom.faults.crowd;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.faults.check.GameHistory;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** A client that plays game after game, and moves in time unless it has said that it will not. */
final class Player {
  /** From this turn on, a game that is given up counts and is rated like any other. */
  private static final int EARLIEST_GIVING_UP = 25;

  // Chances for each turn: about one game in twenty is resigned, and one in fifty left to time out.
  private static final int RESIGN_ONE_IN = 1500;
  private static final int WALK_OUT_ONE_IN = 4000;

  // One move in this many is followed by a message, and one message in four goes to the lobby.
  private static final int CHAT_ONE_IN = 200;
  private static final int LOBBY_ONE_IN = 4;

  final Link link;

  // Several, because game.open acts twice if it is sent twice.
  private final Map<String, Board> boards = new LinkedHashMap<>();
  private final Set<String> finished = new HashSet<>();
  private final Set<String> leftForGood = new HashSet<>();
  private final Stage stage;
  private final Random random;
  private final Mover mover;
  private final GameFinder finder;
  private final Queuer queuer;
  private final boolean queues;
  private final boolean entrant;
  private String announced;
  private Recovery recovery;
  private String chatAbout;
  private boolean betweenGames;

  Player(Stage stage, Identity identity, Role role, Random random) {
    this.stage = stage;
    this.random = random;
    this.link = new Link(stage, identity, random, this::read);
    this.mover = new Mover(stage, link, random, boards);
    this.finder = new GameFinder(stage, link, role, random, game -> announced = game);
    this.queuer = new Queuer(stage, link);
    this.queues = role.kind() == Role.Kind.QUEUER;
    this.entrant = role.kind() == Role.Kind.ENTRANT;
  }

  void tick(long now) {
    if (recovery != null && (isStalledOnPurpose() || ((queues || entrant) && boards.isEmpty()))) {
      recovery.excuse(this);
      recovery = null;
    }
    if (!link.tick(now)) {
      return;
    }
    if (mover.hasUnsettled()) {
      mover.resend();
    } else if (announced != null
        && !finished.contains(announced)
        && !boards.containsKey(announced)) {
      link.watch(announced, this::forget);
    } else if (!boards.isEmpty()) {
      for (Board board : List.copyOf(boards.values())) {
        if (play(board, now)) {
          // To the back, or a CPU that answers at once would keep the player from its other game.
          boards.put(board.game, boards.remove(board.game));
          return;
        }
      }
      chat();
    } else if (betweenGames) {
      betweenGames = false;
      link.drawNode();
    } else if (stage.finishing) {
      queuer.leave();
    } else if (queues) {
      queuer.seek(now);
    } else if (!entrant) {
      finder.seek(now);
    }
  }

  Optional<String> game() {
    return boards.keySet().stream().findFirst();
  }

  boolean isIdle() {
    return boards.isEmpty() && !mover.hasUnsettled() && !link.isAsking();
  }

  /** Whether a game is under way that neither side has walked out of. */
  boolean isPlaying() {
    return !boards.isEmpty() && !isStalledOnPurpose();
  }

  void reportTo(Recovery recovery) {
    this.recovery = recovery;
  }

  private boolean isStalledOnPurpose() {
    return boards.keySet().stream().anyMatch(game -> stage.history.game(game).isWalkedOut());
  }

  /** Returns whether it sent a command. */
  private boolean play(Board board, long now) {
    if (board.isDoubtful() || !link.follows(board.game)) {
      // A game that ended while we were away is not in the greeting.
      link.watch(board.game, this::forget);
    } else if (now < board.thinkingUntil) {
      return false;
    } else if (board.needsFleet()) {
      mover.place(board);
    } else {
      return board.isMyTurn() && takeTurn(board);
    }
    return true;
  }

  private boolean takeTurn(Board board) {
    GameHistory record = stage.history.game(board.game);
    if (record.isWalkedOutAt(board.seat, board.turn())
        && (!stage.finishing || leftForGood.contains(board.game))) {
      return false;
    }
    boolean mayGiveUp = board.turn() >= EARLIEST_GIVING_UP;
    // The queue shuts out those who keep letting their clocks run out.
    boolean mayWalkOut = mayGiveUp && !queues;
    if (mayGiveUp && (stage.finishing || random.nextInt(RESIGN_ONE_IN) == 0)) {
      mover.resign(board);
    } else if (mayWalkOut && (stage.walkOutsWanted > 0 || random.nextInt(WALK_OUT_ONE_IN) == 0)) {
      // These show that the clocks do run out, and have the nodes race to end a game.
      record.walkOut(board.seat, board.turn());
      if (stage.walkOutsWanted > 0) {
        stage.walkOutsWanted--;
        leftForGood.add(board.game);
      }
      return false;
    } else {
      mover.fire(board);
      chatAbout = random.nextInt(CHAT_ONE_IN) == 0 ? board.game : chatAbout;
    }
    return true;
  }

  private void chat() {
    if (chatAbout != null) {
      link.say(random.nextInt(LOBBY_ONE_IN) == 0 ? null : chatAbout);
      chatAbout = null;
    }
  }

  /** For a game whose start was lost in a failover. */
  private void forget(String game) {
    boards.remove(game);
    finished.add(game);
  }

  private void read(JsonNode frame) {
    switch (frame.get("type").asText()) {
      case "game.state" -> update(new Board(frame));
      case "game.event" -> follow(frame);
      case "challenge.offered" -> finder.offered(frame);
      case "game.gone" -> forget(frame.get("game").asText());
      case "queue.state" -> queuer.toldOfTicket();
      default -> {}
    }
  }

  private void follow(JsonNode frame) {
    String game = frame.get("game").asText();
    if (recovery != null && recovery.isEndedBy(this, stage.history.game(game).lastSentAt())) {
      recovery = null;
    }
    Board board = boards.get(game);
    if (board != null) {
      board.follow(frame);
      update(board);
    }
  }

  private void update(Board board) {
    board.thinkingUntil = System.currentTimeMillis() + stage.thinkingMs(random);
    if (!board.hasEnded()) {
      finished.remove(board.game); // A failover can lose an ending.
      boards.put(board.game, board);
      return;
    }
    if (board.hasEndedByTheClock()) {
      keepTraffic(board);
    }
    boards.remove(board.game);
    if (finished.add(board.game)) {
      finder.finished(board.game);
      betweenGames = true;
    }
  }

  /** Of both seats, as the one who ran out of time may never learn of it. */
  private void keepTraffic(Board board) {
    for (int seat = 0; seat < board.players.size(); seat++) {
      Traffic traffic = stage.traffic.get(board.players.get(seat));
      if (traffic != null) {
        stage.history.game(board.game).keepTraffic(seat, traffic.toString());
      }
    }
  }

  @Override
  public String toString() {
    return link + ", in " + boards.values();
  }
}
