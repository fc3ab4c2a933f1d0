package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Next;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Setup;
import dev.wardroom.rules.Terms;
import dev.wardroom.rules.Views;
import java.util.List;

/** A whole game between two CPUs, under the real rules. */
public final class Exhibition {
  private Exhibition() {}

  /** Plays to the end. {@code first} has seat 0 and the first turn; every event's time is 0. */
  public static Game play(Ruleset ruleset, Level first, Level second, long seed) {
    Dice dice = new Dice(seed);
    Terms terms = new Terms(ruleset, false, null);
    Game game =
        Game.of(new Setup("exhibition-" + Long.toHexString(seed), terms, true, Seat.HOST, 0));
    Player secondOfSameLevel =
        new Player(second.player().id() + "-2", second.player().name() + " 2", Player.Kind.CPU);
    game = game.apply(seated(Seat.HOST, first.player(), first, dice));
    game =
        game.apply(
            seated(
                Seat.VISITOR, first == second ? secondOfSameLevel : second.player(), second, dice));
    for (Seat seat : Seat.BOTH) {
      Fleet fleet = Cpu.fleet(Views.cpu(game, seat), ruleset);
      game = game.apply(new Event.Placed(0, seat, fleet, dice.secret()));
    }
    while (game.next().isPresent()) {
      game = game.after(cpuTurn(game, game.next().get()), 0);
    }
    return game;
  }

  private static Event seated(Seat seat, Player player, Level level, Dice dice) {
    CpuSeat cpu = new CpuSeat(level.id(), level.version(), dice.secret(), List.of());
    return new Event.Seated(0, seat, player, cpu);
  }

  private static Command cpuTurn(Game game, Next next) {
    Aim aim = Cpu.aim(Views.cpu(game, next.seat()), Views.seat(game, next.seat()));
    List<String> cells = aim.cells().stream().map(Cell::toString).toList();
    return new Command.Fire(game.player(next.seat()).id(), next.turn(), cells, aim.targeting());
  }
}
