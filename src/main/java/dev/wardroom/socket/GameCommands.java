package dev.wardroom.socket;

import dev.wardroom.platform.Ids;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.room.CpuTurns;
import dev.wardroom.room.Rooms;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Direction;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Hint;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Refusal;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Secret;
import dev.wardroom.rules.ShipType;
import dev.wardroom.rules.Views;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The commands that act on a game. */
@Singleton
final class GameCommands {
  private final Rooms rooms;
  private final CpuTurns cpu;

  private final Capacity capacity;

  GameCommands(Rooms rooms, CpuTurns cpu, Capacity capacity) {
    this.capacity = capacity;
    this.rooms = rooms;
    this.cpu = cpu;
  }

  Map<String, Handler> handlers() {
    return Map.of(
        "game.join", mayLoadGame(executing((player, fields) -> new Command.Sit(player))),
        "game.place",
            executing(
                (player, fields) ->
                    new Command.Place(
                        player.id(),
                        fields.objects("ships").stream().map(GameCommands::placement).toList(),
                        Secret.draw(Ids.RANDOM))),
        "game.fire",
            executing(
                (player, fields) ->
                    new Command.Fire(player.id(), fields.integer("turn"), fields.texts("cells"))),
        "game.resign", executing((player, fields) -> new Command.Resign(player.id())),
        "game.abort", executing((player, fields) -> new Command.Abort(player.id())),
        "game.hint", this::hint,
        "game.watch", mayLoadGame(this::watch),
        "game.unwatch",
            (client, fields) -> Handler.plainOk(rooms.unwatch(fields.text("game"), client)));
  }

  /** A game that this node holds already takes no more room. */
  private Handler mayLoadGame(Handler handler) {
    Handler counted = capacity.forNewGame(handler);
    return (client, fields) ->
        (rooms.holds(fields.text("game")) ? handler : counted).handle(client, fields);
  }

  private Handler executing(BiFunction<Player, Fields, Command> reader) {
    return (client, fields) ->
        Handler.plainOk(
            rooms.execute(fields.text("game"), reader.apply(client.player(), fields), client));
  }

  private CompletableFuture<?> hint(Client client, Fields fields) {
    String gameId = fields.text("game");
    Hint hint = fields.choice("hint", Hint.class);
    String asker = client.player().id();
    return rooms
        .execute(gameId, new Command.AskHint(asker, hint), client)
        .thenCompose(game -> reveal(game, game.seatOf(asker).orElseThrow(), hint));
  }

  private CompletableFuture<Map<String, Object>> reveal(Game game, Seat seat, Hint hint) {
    return switch (hint) {
      case HEATMAP ->
          cpu.heat(game, seat)
              .exceptionally(GameCommands::afterHintWasRecorded)
              .thenApply(heat -> Map.of("heat", heat));
      case PEEK ->
          CompletableFuture.completedFuture(Map.of("fleet", Views.peek(game, seat).orElseThrow()));
    };
  }

  /** The game is marked as assisted by now, which {@code try-again} would deny. */
  private static List<Double> afterHintWasRecorded(Throwable failure) {
    Problem problem = Failures.explain(failure);
    throw problem.isTransient()
        ? Problem.retryAfter(
            ErrorCode.OUTCOME_UNKNOWN,
            "The server is too busy to work out the hint. Ask again.",
            Duration.ofSeconds(1))
        : problem;
  }

  private CompletableFuture<?> watch(Client client, Fields fields) {
    String game = fields.text("game");
    Client.checkSpaceIn(client.games, game, "games");
    return Handler.plainOk(client.track(game, () -> rooms.watch(game, client)));
  }

  static Placement placement(Fields ship) {
    String name = ship.text("type");
    String at = ship.text("at");
    String direction = ship.text("direction");
    ShipType type =
        Named.find(ShipType.class, name)
            .orElseThrow(
                () -> illegal(null, "No ruleset has a ship called " + Refusal.quote(name) + "."));
    return new Placement(
        type,
        Cell.parse(at)
            .orElseThrow(
                () ->
                    illegal(
                        type,
                        "The "
                            + name
                            + " at "
                            + Refusal.quote(at)
                            + " is not on the grid, A1 to J10.")),
        Named.find(Direction.class, direction)
            .orElseThrow(
                () ->
                    illegal(
                        type,
                        "The "
                            + name
                            + " must lie across or down, not "
                            + Refusal.quote(direction)
                            + ".")));
  }

  private static Problem illegal(@Nullable ShipType ship, String message) {
    return Problem.of(new Refusal(Refusal.Code.ILLEGAL_FLEET, message, ship));
  }
}
