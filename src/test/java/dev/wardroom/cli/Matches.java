package dev.wardroom.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wardroom.bot.Aim;
import dev.wardroom.bot.Cpu;
import dev.wardroom.bot.Dice;
import dev.wardroom.bot.Level;
import dev.wardroom.bot.Placer;
import dev.wardroom.platform.Json;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Next;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.SeatView;
import dev.wardroom.rules.Secret;
import dev.wardroom.rules.Setup;
import dev.wardroom.rules.Terms;
import dev.wardroom.rules.Views;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Games between a person in seat 0 and the CPU, and their records as the server writes them. */
public final class Matches {
  public static final String ID = "k3Jd9aQ2xW";
  static final Player PERSON = new Player("p1", "Zoë", Player.Kind.GUEST);

  private Matches() {}

  static Fleet fleet(Ruleset ruleset, long seed) {
    return Placer.UNIFORM.place(ruleset, new Dice(seed));
  }

  static CpuSeat cpu(Level level, Ruleset ruleset) {
    List<Fleet> memory =
        level.memory() == 0 ? List.of() : List.of(fleet(ruleset, 2), fleet(ruleset, 2));
    return new CpuSeat(level.id(), level.version(), new Secret(1, 2), memory);
  }

  /** Events 0 to 2 seat both and place the CPU's fleet, and event 3 places the person's. */
  static Game started(Ruleset ruleset, CpuSeat cpu, Fleet cpuFleet) {
    Player player = new Player("cpu", "CPU", Player.Kind.CPU);
    return Game.of(new Setup(ID, new Terms(ruleset, false, null), false, Seat.HOST, 0))
        .after(new Command.Sit(PERSON), 0)
        .after(new Command.SeatCpu(PERSON.id(), player, cpu, cpuFleet, new Secret(3, 4)), 0)
        .after(new Command.Place(PERSON.id(), fleet(ruleset, 1).placements(), new Secret(5, 6)), 0);
  }

  static Game started(Ruleset ruleset, Level level) {
    CpuSeat cpu = cpu(level, ruleset);
    return started(ruleset, cpu, Cpu.fleet(cpu, ruleset));
  }

  /** The person fires from A1 onwards, and the CPU as it is told. */
  static Game finish(Game start, Function<SeatView, Aim> cpu) {
    Game game = start;
    while (game.next().isPresent()) {
      Next next = game.next().get();
      SeatView view = Views.seat(game, next.seat());
      Aim aim =
          next.seat() == Seat.VISITOR
              ? cpu.apply(view)
              : new Aim(
                  CellSet.ALL
                      .toList()
                      .subList(view.shots().size(), view.shots().size() + view.due()),
                  CellSet.EMPTY);
      List<String> cells = aim.cells().stream().map(Cell::toString).toList();
      game =
          game.after(
              new Command.Fire(game.player(next.seat()).id(), next.turn(), cells, aim.targeting()),
              0);
    }
    return game;
  }

  public static ObjectNode fair(Ruleset ruleset, Level level) {
    return record(finish(started(ruleset, level), view -> Cpu.aim(cpu(level, ruleset), view)));
  }

  public static ObjectNode fair() {
    return fair(Ruleset.CLASSIC, Level.DENSITY);
  }

  static ObjectNode record(Game game) {
    Event.Ended ended = game.ending().orElseThrow();
    Map<String, Object> record = new LinkedHashMap<>();
    record.put("id", game.id());
    record.put("ruleset", game.ruleset());
    record.put("seats", game.players().stream().map(player -> Map.of("player", player)).toList());
    record.put("winner", ended.winner());
    record.put("reason", ended.reason());
    record.put("events", Views.game(game, null).events());
    return Json.mapper().valueToTree(record);
  }

  /** Sets the value at a JSON pointer, in which {@code last} stands for the last event. */
  public static ObjectNode edited(ObjectNode record, String pointer, String json)
      throws IOException {
    String path = pointer.replace("last", Integer.toString(record.get("events").size() - 1));
    JsonNode parent = record.at(path.substring(0, path.lastIndexOf('/')));
    String key = path.substring(path.lastIndexOf('/') + 1);
    JsonNode value = Json.mapper().readTree(json);
    if (parent instanceof ArrayNode list) {
      list.set(Integer.parseInt(key), value);
    } else {
      ((ObjectNode) parent).set(key, value);
    }
    return record;
  }
}
