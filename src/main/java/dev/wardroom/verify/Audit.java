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

/** Plays a match record again under the real rules, and stops at the first thing that differs. */
public final class Audit {
  private final ClaimedMatch match;
  private Game game;
  private boolean ended;

  private Audit(ClaimedMatch match) {
    this.match = match;
    // Who moves first is drawn by the server, so the record's word for it has to do.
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
   * Returns the game as replayed. The moves of a CPU that this build does not know are taken as
   * recorded, which the caller must own up to.
   *
   * @throws Discrepancy at the first event that is wrong
   */
  public static Game replay(ClaimedMatch match) {
    Audit audit = new Audit(match);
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
    CpuSeat cpu = event.cpu() == null ? null : open(event, event.cpu());
    Player.Kind kind = cpu == null ? Player.Kind.GUEST : Player.Kind.CPU;
    game = game.apply(new Event.Seated(0, seat, new Player(name(seat), event.name(), kind), cpu));
  }

  private CpuSeat open(ClaimedMatch.Seated event, ClaimedMatch.Pledge pledge) {
    Secret seed = match.reveal(event.seat()).seed();
    if (seed == null) {
      throw new Discrepancy(event.where(), "the CPU's seed is never revealed");
    }
    List<Fleet> memory =
        pledge.memory().stream().map(ships -> arrange(ships, event, "a remembered fleet")).toList();
    CpuSeat cpu = new CpuSeat(pledge.level(), pledge.version(), seed, memory);
    require(pledge.commitment() != null, event, "the CPU did not commit to a seed");
    require(
        Commitments.ofSeed(match.id(), event.seat(), cpu).equalsIgnoreCase(pledge.commitment()),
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
      throw new Discrepancy(event.where(), name(seat) + "'s fleet and salt are never revealed");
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
            refusal -> new Discrepancy(event.where(), what + " is illegal. " + refusal.message()));
  }

  private void fire(ClaimedMatch.Fired event) {
    Seat seat = event.seat();
    String where = event.where() + ", turn " + event.turn();
    Next next = game.next().orElseThrow(() -> new Discrepancy(where, "no shot was due"));
    if (next.seat() != seat || next.turn() != event.turn()) {
      throw new Discrepancy(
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
      throw new Discrepancy(
          where, "the CPU fired at " + cells + ", but its seed and view give " + aim.cells());
    }
    List<String> names = cells.stream().map(Cell::toString).toList();
    List<Event> caused =
        game.decide(new Command.Fire(name(seat), event.turn(), names, aim.targeting()), 0)
            .orThrow(
                refusal -> new Discrepancy(where, "the rules refuse it: " + refusal.message()));
    List<Shot> actual = ((Event.Fired) caused.get(0)).shots();
    for (int index = 0; index < actual.size(); index++) {
      compare(where, event.shots().get(index), actual.get(index), replayable(seat));
    }
    game = game.apply(caused);
  }

  private static void compare(String where, Shot told, Shot actual, boolean withMode) {
    if (told.result() != actual.result() || !Objects.equals(told.ship(), actual.ship())) {
      throw new Discrepancy(
          where,
          "%s is recorded as %s, but the revealed fleet makes it %s"
              .formatted(told.cell(), result(told), result(actual)));
    }
    if (withMode && told.mode() != actual.mode()) {
      throw new Discrepancy(where, "the CPU's shot at " + told.cell() + " has the wrong mode");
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
    ClaimedMatch.Verdict told = event.verdict();
    require(
        fitsThePlay(told), event, "it says that " + told + ", which the play does not bear out");
    if (!told.equals(match.verdict())) {
      throw new Discrepancy(
          "winner and reason",
          "they say that " + match.verdict() + ", but the events that " + told);
    }
  }

  private boolean fitsThePlay(ClaimedMatch.Verdict told) {
    Optional<EndReason> reason = Named.find(EndReason.class, told.reason());
    if (game.ending().isPresent()) {
      return reason.equals(Optional.of(EndReason.SUNK))
          && told.winner() == game.ending().get().winner();
    }
    if (reason.isEmpty()) {
      return true; // A newer server may know more ways to end a game early.
    }
    return switch (reason.get()) {
      case SUNK -> false;
      case ABORTED -> told.winner() == null;
      case RESIGNED -> told.winner() != null && game.status() != Status.WAITING;
      case TIMEOUT ->
          Seat.BOTH.stream().allMatch(seat -> game.shotsBy(seat) > 0)
              && game.next().filter(next -> next.seat().other() == told.winner()).isPresent();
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
      throw new Discrepancy(event.where(), otherwise);
    }
  }
}
