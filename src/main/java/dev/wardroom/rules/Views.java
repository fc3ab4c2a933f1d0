package dev.wardroom.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The only way to read a game's hidden state. Everything that a socket, an HTTP response or a bot
 * learns of a game is built here, as types that have no field for another player's secrets.
 */
public final class Views {
  private Views() {}

  public static GameView game(Game game, @Nullable Seat viewer) {
    List<Placement> own = viewer == null ? null : fleet(game, viewer);
    return new GameView(
        viewer, own, game.events().stream().map(event -> event(game, event)).toList());
  }

  /** One of the game's events, which is the same for every viewer. */
  public static PublicEvent event(Game game, Event event) {
    if (event instanceof Event.Fired fired) {
      return new PublicEvent.Fired("fired", fired.at(), fired.seat(), fired.turn(), fired.shots());
    }
    if (event instanceof Event.Placed placed) {
      String commitment =
          Commitments.ofFleet(game.id(), placed.seat(), placed.salt(), placed.fleet());
      return new PublicEvent.Placed("placed", placed.at(), placed.seat(), commitment);
    }
    if (event instanceof Event.Hinted hinted) {
      return new PublicEvent.Hinted("hinted", hinted.at(), hinted.seat(), hinted.hint());
    }
    if (event instanceof Event.Seated seated) {
      return seated(game, seated);
    }
    return ended(game, (Event.Ended) event);
  }

  /** What the seat knows when it aims. If it is not that seat's turn, one shot is assumed. */
  public static SeatView seat(Game game, Seat seat) {
    List<Shot> shots = new ArrayList<>();
    for (Event event : game.events()) {
      if (event instanceof Event.Fired fired && fired.seat() == seat) {
        shots.addAll(fired.shots());
      }
    }
    int due = game.next().filter(next -> next.seat() == seat).map(Next::shots).orElse(1);
    return new SeatView(game.ruleset(), List.copyOf(shots), game.turn(), due);
  }

  /** The CPU's own seed and memory, for the bot that plays that seat. */
  public static CpuSeat cpu(Game game, Seat seat) {
    return requireNonNull(game.side(seat).cpu(), "a person has this seat");
  }

  /** The enemy's fleet, once the game records that this seat has asked to peek. */
  public static Optional<List<Placement>> peek(Game game, Seat seat) {
    boolean asked =
        game.events().stream()
            .anyMatch(
                event ->
                    event instanceof Event.Hinted hinted
                        && hinted.seat() == seat
                        && hinted.hint() == Hint.PEEK);
    return asked ? Optional.ofNullable(fleet(game, seat.other())) : Optional.empty();
  }

  /** The seat's fleet, once the game has ended. */
  public static Optional<Fleet> revealed(Game game, Seat seat) {
    return game.status() == Status.ENDED && game.hasPlaced(seat)
        ? Optional.of(game.side(seat).placedBoard().fleet())
        : Optional.empty();
  }

  private static PublicEvent seated(Game game, Event.Seated event) {
    CpuSeat cpu = event.cpu();
    if (cpu == null) {
      return new PublicEvent.Seated("seated", event.at(), event.seat(), event.player());
    }
    return new PublicEvent.CpuSeated(
        "seated",
        event.at(),
        event.seat(),
        event.player(),
        cpu.level(),
        cpu.version(),
        Commitments.ofSeed(game.id(), event.seat(), cpu),
        cpu.memory().stream().map(Fleet::toString).toList());
  }

  private static PublicEvent ended(Game game, Event.Ended event) {
    List<@Nullable List<Placement>> fleets = new ArrayList<>();
    List<@Nullable String> salts = new ArrayList<>();
    List<@Nullable String> seeds = new ArrayList<>();
    for (Seat seat : Seat.BOTH) {
      fleets.add(fleet(game, seat));
      salts.add(game.hasPlaced(seat) ? requireNonNull(game.side(seat).salt()).hex() : null);
      seeds.add(game.isCpu(seat) ? cpu(game, seat).seed().hex() : null);
    }
    return new PublicEvent.Ended(
        "ended", event.at(), event.winner(), event.reason(), fleets, salts, seeds);
  }

  private static @Nullable List<Placement> fleet(Game game, Seat seat) {
    return game.hasPlaced(seat) ? game.side(seat).placedBoard().fleet().placements() : null;
  }
}
