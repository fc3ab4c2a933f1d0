package dev.wardroom.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game's whole state, secrets included: a setup and the events since. Immutable, so it may be
 * shared between threads. Applying an event takes constant time.
 */
public final class Game {
  /** A node of an immutable linked list of the events, newest first. */
  private record Link(Event event, @Nullable Link previous, int length) {}

  private final Setup setup;
  private final List<Side> sides;
  private final Seat toMove;
  private final int turn;
  private final long clockStartedAt;
  private final @Nullable Link last;

  private Game(
      Setup setup,
      List<Side> sides,
      Seat toMove,
      int turn,
      long clockStartedAt,
      @Nullable Link last) {
    this.setup = setup;
    this.sides = sides;
    this.toMove = toMove;
    this.turn = turn;
    this.clockStartedAt = clockStartedAt;
    this.last = last;
  }

  /** A game with both seats empty. */
  public static Game of(Setup setup) {
    return new Game(setup, List.of(), setup.firstMover(), 1, setup.createdAt(), null);
  }

  /**
   * Returns the events that the command causes, or a refusal. A repeated command that has already
   * taken effect causes none.
   */
  public Outcome<List<Event>> decide(Command command, long now) {
    // Events keep their order in time even when nodes' clocks disagree.
    return new Referee(this, Math.max(now, lastEventAt())).decide(command);
  }

  /** The state after the command, for one that is known to be legal. */
  public Game after(Command command, long now) {
    return apply(decide(command, now).orThrow());
  }

  public Game apply(List<Event> events) {
    Game game = this;
    for (Event event : events) {
      game = game.apply(event);
    }
    return game;
  }

  public Game apply(Event event) {
    Link link = new Link(event, last, version() + 1);
    if (event instanceof Event.Seated seated) {
      Side side = new Side(seated.player(), seated.cpu(), null, null);
      List<Side> filled = sides.isEmpty() ? List.of(side) : List.of(sides.get(0), side);
      return new Game(setup, filled, toMove, turn, event.at(), link);
    }
    if (event instanceof Event.Placed placed) {
      Side side = side(placed.seat());
      Side ready = new Side(side.player(), side.cpu(), Board.of(placed.fleet()), placed.salt());
      long started = hasPlaced(placed.seat().other()) ? event.at() : clockStartedAt;
      return new Game(setup, replace(placed.seat(), ready), toMove, turn, started, link);
    }
    if (event instanceof Event.Fired fired) {
      Seat target = fired.seat().other();
      Board board = side(target).placedBoard();
      for (Shot shot : fired.shots()) {
        board = board.after(shot.cell());
      }
      boolean again =
          ruleset().turn() == Ruleset.Turn.AGAIN_ON_HIT && fired.shots().get(0).struck();
      List<Side> changed = replace(target, side(target).with(board));
      return new Game(setup, changed, again ? fired.seat() : target, turn + 1, event.at(), link);
    }
    if (event instanceof Event.Hinted || event instanceof Event.Ended) {
      return new Game(setup, sides, toMove, turn, clockStartedAt, link);
    }
    throw new IllegalArgumentException("no rule for " + event.getClass().getSimpleName());
  }

  private List<Side> replace(Seat seat, Side side) {
    return seat == Seat.HOST ? List.of(side, sides.get(1)) : List.of(sides.get(0), side);
  }

  /** Builds the event for the current turn's shots, in the order given. They must be legal. */
  public Event.Fired volley(long at, List<Cell> cells, CellSet targeting) {
    Board board = side(toMove.other()).placedBoard();
    List<Shot> shots = new ArrayList<>(cells.size());
    for (Cell cell : cells) {
      Shot.Mode mode = targeting.contains(cell) ? Shot.Mode.TARGETING : Shot.Mode.HUNTING;
      shots.add(board.resolve(cell, isCpu(toMove) ? mode : null));
      board = board.after(cell);
    }
    return new Event.Fired(at, toMove, turn, Shot.volleyOf(shots));
  }

  public Setup setup() {
    return setup;
  }

  public String id() {
    return setup.id();
  }

  public Ruleset ruleset() {
    return setup.terms().ruleset();
  }

  /** The number of events. */
  public int version() {
    return last == null ? 0 : last.length();
  }

  public List<Event> events() {
    return eventsAfter(0);
  }

  public List<Event> eventsAfter(int version) {
    Event[] events = new Event[Math.max(0, version() - version)];
    Link link = last;
    for (int index = events.length - 1; index >= 0 && link != null; index--) {
      events[index] = link.event();
      link = link.previous();
    }
    return List.of(events);
  }

  public long lastEventAt() {
    return last == null ? setup.createdAt() : last.event().at();
  }

  public Status status() {
    if (ending().isPresent()) {
      return Status.ENDED;
    }
    if (sides.size() < 2) {
      return Status.WAITING;
    }
    return hasPlaced(Seat.HOST) && hasPlaced(Seat.VISITOR) ? Status.PLAYING : Status.PLACING;
  }

  public Optional<Event.Ended> ending() {
    return last != null && last.event() instanceof Event.Ended ended
        ? Optional.of(ended)
        : Optional.empty();
  }

  /** The turn that is due, if one is. */
  public Optional<Next> next() {
    if (status() != Status.PLAYING || side(toMove.other()).placedBoard().allSunk()) {
      return Optional.empty();
    }
    Board own = side(toMove).placedBoard();
    if (own.allSunk()) {
      return Optional.empty();
    }
    int shots =
        ruleset().turn() == Ruleset.Turn.SALVO
            ? Math.min(own.afloat(), Cell.COUNT - shotsBy(toMove))
            : 1;
    return Optional.of(new Next(toMove, turn, shots));
  }

  /** The seated players, in seat order. */
  public List<Player> players() {
    return sides.stream().map(Side::player).toList();
  }

  /** The seated players other than the CPU. Bot accounts are included. */
  public List<Player> people() {
    return sides.stream().filter(side -> side.cpu() == null).map(Side::player).toList();
  }

  public List<String> peopleIds() {
    return peopleIn(List.of(this));
  }

  /** The distinct ids of the {@link #people} in these games. */
  public static List<String> peopleIn(List<Game> games) {
    return games.stream()
        .flatMap(game -> game.people().stream())
        .map(Player::id)
        .distinct()
        .toList();
  }

  public Player player(Seat seat) {
    return side(seat).player();
  }

  public Optional<Seat> seatOf(String playerId) {
    for (int index = 0; index < sides.size(); index++) {
      if (sides.get(index).player().id().equals(playerId)) {
        return Optional.of(Seat.of(index));
      }
    }
    return Optional.empty();
  }

  public boolean isCpu(Seat seat) {
    return isFilled(seat) && side(seat).cpu() != null;
  }

  /** The CPU's level, in a game against it. The CPU never hosts. */
  public Optional<String> cpuLevel() {
    return isFilled(Seat.VISITOR)
        ? Optional.ofNullable(side(Seat.VISITOR).cpu()).map(CpuSeat::level)
        : Optional.empty();
  }

  public boolean againstCpu() {
    return isCpu(Seat.VISITOR);
  }

  public boolean hasPlaced(Seat seat) {
    return isFilled(seat) && side(seat).board() != null;
  }

  public int shotsBy(Seat seat) {
    return hasPlaced(seat.other()) ? side(seat.other()).placedBoard().fired().size() : 0;
  }

  /** Whether a player has had a hint. */
  public boolean assisted() {
    return againstCpu() && events().stream().anyMatch(Event.Hinted.class::isInstance);
  }

  public boolean isFilled(Seat seat) {
    return seat.index() < sides.size();
  }

  Side side(Seat seat) {
    return sides.get(seat.index());
  }

  /** The number of the current turn, counted from 1. */
  public int turn() {
    return turn;
  }

  long clockStartedAt() {
    return clockStartedAt;
  }
}
