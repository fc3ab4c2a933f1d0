package dev.wardroom.testing;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Next;
import dev.wardroom.rules.Outcome;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Secret;
import dev.wardroom.rules.Setup;
import dev.wardroom.rules.Shot;
import dev.wardroom.rules.Terms;
import dev.wardroom.rules.Views;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Pure games for tests. */
public final class Games {
  public static final Player ANN = new Player("ann", "Ann", Player.Kind.ACCOUNT);
  public static final Player BEN = new Player("ben", "Bén 海", Player.Kind.ACCOUNT);
  public static final Player CPU = new Player("cpu-density", "CPU Density", Player.Kind.CPU);
  public static final Secret SALT = Secret.parse("00112233445566778899aabbccddeeff");
  public static final long START = 1_798_171_200_000L;

  private Games() {}

  public static Game table(Terms terms) {
    return Game.of(new Setup("k3Jd9aQ2xW", terms, false, Seat.HOST, START))
        .after(new Command.Sit(ANN), START);
  }

  public static Game placing(Terms terms) {
    return table(terms).after(new Command.Sit(BEN), START);
  }

  public static Game playing(Terms terms, Fleet hosts, Fleet visitors) {
    return placing(terms)
        .after(new Command.Place(ANN.id(), hosts.placements(), SALT), START)
        .after(new Command.Place(BEN.id(), visitors.placements(), SALT), START);
  }

  public static Game playing(Terms terms) {
    return playing(terms, Fleets.inRows(terms.ruleset()), Fleets.inRows(terms.ruleset()));
  }

  public static Game againstCpu(Terms terms, List<Fleet> memory) {
    Fleet fleet = Fleets.inRows(terms.ruleset());
    return table(terms)
        .after(
            new Command.SeatCpu(
                ANN.id(), CPU, new CpuSeat("density", 1, SALT, memory), fleet, SALT),
            START)
        .after(new Command.Place(ANN.id(), fleet.placements(), SALT), START);
  }

  public static Terms casual(Ruleset ruleset) {
    return new Terms(ruleset, false, null);
  }

  public static Command.Fire fire(Game game, String... cells) {
    Next next = game.next().orElseThrow();
    return new Command.Fire(game.player(next.seat()).id(), next.turn(), List.of(cells));
  }

  /** A legal volley for the turn that is due. */
  public static Command.Fire randomVolley(Game game, Random random) {
    Next next = game.next().orElseThrow();
    List<Cell> open =
        CellSet.ALL
            .minus(
                CellSet.of(Views.seat(game, next.seat()).shots().stream().map(Shot::cell).toList()))
            .toList();
    Collections.shuffle(open, random);
    List<Cell> cells = open.subList(0, next.shots());
    return new Command.Fire(
        game.player(next.seat()).id(),
        next.turn(),
        cells.stream().map(Cell::toString).toList(),
        random.nextBoolean() ? CellSet.of(cells) : CellSet.EMPTY);
  }

  /** "ok" if the command causes events, "again" if it causes none, or the refusal's code. */
  public static String verdict(Game game, Command command, long now) {
    Outcome<List<Event>> outcome = game.decide(command, now);
    if (outcome instanceof Outcome.Refused<List<Event>> refused) {
      return refused.refusal().code().id();
    }
    return outcome.orThrow().isEmpty() ? "again" : "ok";
  }
}
