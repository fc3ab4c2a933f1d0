package dev.wardroom.verify;

import dev.wardroom.bot.Aim;
import dev.wardroom.bot.Cpu;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Commitments;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Next;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Secret;
import dev.wardroom.rules.Setup;
import dev.wardroom.rules.Shot;
import dev.wardroom.rules.Status;
import dev.wardroom.rules.Terms;
import dev.wardroom.rules.Views;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Replays a match record under the rules, and stops at the first difference. */
public final class MatchVerifier {
  private final ClaimedMatch match;
  private Game game;
  private boolean ended;

  private MatchVerifier(ClaimedMatch match) {
    this.match = match;
    // The server draws the first mover without a commitment, so the record has to be trusted here.
    Seat firstMover =
        match.entries().stream()
            .filter(ClaimedMatch.Fired.class::isInstance)
            .map(entry -> ((ClaimedMatch.Fired) entry).seat())
            .findFirst()
            .orElse(Seat.HOST);
    game =
        Game.of(
            new Setup(match.id(), new Terms(match.ruleset(), false, null), true, firstMover, 0));
  }

  /**
   * Returns the replayed game. The moves of a CPU version that this build does not have are
   * accepted unchecked, and the caller must report that.
   *
   * @throws DiscrepancyException at the first event that is wrong
   */
  public static Game replay(ClaimedMatch match) {
    MatchVerifier audit = new MatchVerifier(match);
    match.entries().forEach(audit::check);
    return audit.game;
  }

  private void check(ClaimedMatch.Entry entry) {
    require(!ended, entry, "it comes after the end of the game");
    if (entry instanceof ClaimedMatch.Seated seated) {
      seat(seated);
    } else if (entry instanceof ClaimedMatch.Placed placed) {
      place(placed);
    } else if (entry instanceof ClaimedMatch.Fired fired) {
      fire(fired);
    } else {
      end((ClaimedMatch.Ended) entry);
    }
  }

  private void seat(ClaimedMatch.Seated event) {
    Seat seat = event.seat();
    require(seat.index() == game.players().size(), event, name(seat) + " is filled out of order");
    require(
        event.playerId().equals(match.playerIds().get(seat.index())),
        event,
        "the player in " + name(seat) + " is not the one that the record's seats name");
    CpuSeat cpu = event.cpu() == null ? null : checkCpuCommitment(event, event.cpu());
    Player.Kind kind = cpu == null ? Player.Kind.GUEST : Player.Kind.CPU;
    game = game.apply(new Event.Seated(0, seat, new Player(name(seat), event.name(), kind), cpu));
  }

  private CpuSeat checkCpuCommitment(ClaimedMatch.Seated event, ClaimedMatch.CpuClaim claim) {
    Secret seed = match.reveal(event.seat()).seed();
    if (seed == null) {
      throw new DiscrepancyException(event.where(), "the CPU's seed is never revealed");
    }
    List<Fleet> memory =
        claim.memory().stream().map(ships -> arrange(ships, event, "a remembered fleet")).toList();
    CpuSeat cpu = new CpuSeat(claim.level(), claim.version(), seed, memory);
    require(claim.commitment() != null, event, "the CPU did not commit to a seed");
    require(
        Commitments.ofSeed(match.id(), event.seat(), cpu).equalsIgnoreCase(claim.commitment()),
        event,
        "the CPU's level, version and revealed seed are not those it committed to");
    return cpu;
  }

  private void place(ClaimedMatch.Placed event) {
    Seat seat = event.seat();
    require(!game.hasPlaced(seat), event, name(seat) + " places a second fleet");
    require(game.status() == Status.PLACING, event, name(seat) + " places before both are seated");
    ClaimedMatch.Reveal reveal = match.reveal(seat);
    if (reveal.ships() == null || reveal.salt() == null) {
      throw new DiscrepancyException(
          event.where(), name(seat) + "'s fleet and salt are never revealed");
    }
    Fleet fleet = arrange(reveal.ships(), event, name(seat) + "'s fleet");
    require(
        Commitments.ofFleet(match.id(), seat, reveal.salt(), fleet)
            .equalsIgnoreCase(event.commitment()),
        event,
        name(seat) + "'s revealed fleet and salt are not those it committed to");
    require(
        !replayable(seat) || fleet.equals(Cpu.fleet(Views.cpu(game, seat), match.ruleset())),
        event,
        "the CPU's fleet is not the one that its seed gives");
    game = game.apply(new Event.Placed(0, seat, fleet, reveal.salt()));
  }

  private Fleet arrange(List<Placement> ships, ClaimedMatch.Entry event, String what) {
    return Fleet.arrange(match.ruleset(), ships)
        .orThrow(
            refusal ->
                new DiscrepancyException(
                    event.where(), what + " is illegal. " + refusal.message()));
  }

  private void fire(ClaimedMatch.Fired event) {
    Seat seat = event.seat();
    String where = event.where() + ", turn " + event.turn();
    Next next = game.next().orElseThrow(() -> new DiscrepancyException(where, "no shot was due"));
    if (next.seat() != seat || next.turn() != event.turn()) {
      throw new DiscrepancyException(
          where,
          "%s fires, but turn %s was due, by %s"
              .formatted(name(seat), next.turn(), name(next.seat())));
    }
    List<Cell> cells = event.shots().stream().map(Shot::cell).toList();
    Aim aim =
        replayable(seat)
            ? Cpu.aim(Views.cpu(game, seat), Views.seat(game, seat))
            : new Aim(cells, CellSet.EMPTY);
    if (!aim.cells().equals(cells)) {
      throw new DiscrepancyException(
          where, "the CPU fired at " + cells + ", but its seed and view give " + aim.cells());
    }
    List<String> names = cells.stream().map(Cell::toString).toList();
    List<Event> caused =
        game.decide(new Command.Fire(name(seat), event.turn(), names, aim.targeting()), 0)
            .orThrow(
                refusal ->
                    new DiscrepancyException(where, "the rules refuse it: " + refusal.message()));
    List<Shot> actual = ((Event.Fired) caused.get(0)).shots();
    for (int index = 0; index < actual.size(); index++) {
      compare(where, event.shots().get(index), actual.get(index), replayable(seat));
    }
    game = game.apply(caused);
  }

  private static void compare(String where, Shot claimed, Shot actual, boolean withMode) {
    if (claimed.result() != actual.result() || !Objects.equals(claimed.ship(), actual.ship())) {
      throw new DiscrepancyException(
          where,
          "%s is recorded as %s, but the revealed fleet makes it %s"
              .formatted(claimed.cell(), result(claimed), result(actual)));
    }
    if (withMode && claimed.mode() != actual.mode()) {
      throw new DiscrepancyException(
          where, "the CPU's shot at " + claimed.cell() + " has the wrong mode");
    }
  }

  private static String result(Shot shot) {
    return shot.result().id() + (shot.ship() == null ? "" : " (" + shot.ship() + ")");
  }

  private void end(ClaimedMatch.Ended event) {
    ended = true;
    for (Seat seat : Seat.BOTH) {
      require(
          game.hasPlaced(seat) || match.reveal(seat).ships() == null,
          event,
          "it reveals a fleet that " + name(seat) + " never committed to");
      require(
          game.isCpu(seat) || match.reveal(seat).seed() == null,
          event,
          "it reveals a seed that " + name(seat) + " never committed to");
    }
    ClaimedMatch.Result claimed = event.result();
    require(
        isConsistentWithMoves(claimed),
        event,
        "it says that " + claimed + ", which the play does not bear out");
    if (!claimed.equals(match.result())) {
      throw new DiscrepancyException(
          "winner and reason",
          "they say that " + match.result() + ", but the events that " + claimed);
    }
  }

  private boolean isConsistentWithMoves(ClaimedMatch.Result claimed) {
    Optional<EndReason> reason = Named.find(EndReason.class, claimed.reason());
    if (game.ending().isPresent()) {
      return reason.equals(Optional.of(EndReason.SUNK))
          && claimed.winner() == game.ending().get().winner();
    }
    if (reason.isEmpty()) {
      return true; // A newer server may know more ways to end a game early.
    }
    return switch (reason.get()) {
      case SUNK -> false;
      case ABORTED -> claimed.winner() == null;
      case RESIGNED -> claimed.winner() != null && game.status() != Status.WAITING;
      case TIMEOUT ->
          Seat.BOTH.stream().allMatch(seat -> game.shotsBy(seat) > 0)
              && game.next().filter(next -> next.seat().other() == claimed.winner()).isPresent();
    };
  }

  private boolean replayable(Seat seat) {
    return game.isCpu(seat) && Cpu.knows(Views.cpu(game, seat));
  }

  private static String name(Seat seat) {
    return "seat " + seat.index();
  }

  private static void require(boolean holds, ClaimedMatch.Entry event, String otherwise) {
    if (!holds) {
      throw new DiscrepancyException(event.where(), otherwise);
    }
  }
}
