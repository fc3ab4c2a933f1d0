package dev.wardroom.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.platform.Json;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RulesPropertyTest {

  @Property(tries = 120, seed = "1")
  void randomGamesWithBadCommandsAgreeWithTheNaiveModel(
      @ForAll Ruleset ruleset, @ForAll long seed) {
    Random random = new Random(seed);
    Fleet hosts = Fleets.random(ruleset, random);
    Fleet visitors = Fleets.random(ruleset, random);
    NaiveGame model =
        new NaiveGame(ruleset.id(), List.of(hosts.placements(), visitors.placements()));
    Game game = Games.playing(Games.casual(ruleset), hosts, visitors);
    Command.Fire previous = null;

    while (model.winner == null) {
      assertThat(game.next())
          .contains(new Next(Seat.of(model.mover), model.turn(), model.shotsDue()));
      Command.Fire command =
          previous != null && random.nextInt(12) == 0
              ? previous
              : sloppyVolley(model, game, random);
      String expected =
          model.fire(
              game.seatOf(command.by()).orElseThrow().index(), command.turn(), command.cells());
      assertThat(Games.verdict(game, command, Games.START)).as("%s", command).isEqualTo(expected);
      game = expected.equals("ok") ? game.after(command, Games.START) : game;
      previous = command;
    }

    assertThat(game.ending())
        .contains(new Event.Ended(Games.START, Seat.of(model.winner), EndReason.SUNK));
    assertThat(game.next()).isEmpty();
    assertThat(
            game.events().stream()
                .filter(Event.Fired.class::isInstance)
                .flatMap(event -> ((Event.Fired) event).shots().stream())
                .map(
                    shot ->
                        shot.cell()
                            + " "
                            + shot.result().id()
                            + (shot.ship() == null ? "" : " " + shot.ship()))
                .toList())
        .isEqualTo(model.results);
  }

  private static Command.Fire sloppyVolley(NaiveGame model, Game game, Random random) {
    List<String> open = model.open();
    Collections.shuffle(open, random);
    List<String> cells = new ArrayList<>(open.subList(0, model.shotsDue()));
    switch (random.nextInt(24)) {
      case 0 -> cells.set(0, "K" + random.nextInt(12));
      case 1 -> cells.set(0, Cell.of(random.nextInt(100)).toString());
      case 2 -> cells.set(0, cells.get(cells.size() - 1));
      case 3 -> cells.add("A1");
      default -> {}
    }
    int seat = random.nextInt(12) == 0 ? 1 - model.mover : model.mover;
    return new Command.Fire(
        game.player(Seat.of(seat)).id(),
        model.turn() + (random.nextInt(12) == 0 ? random.nextInt(-2, 3) : 0),
        cells);
  }

  @Property(tries = 2000, seed = "2")
  void aFleetIsAcceptedExactlyWhenItFits(@ForAll Ruleset ruleset, @ForAll long seed) {
    Random random = new Random(seed);
    List<Placement> ships = new ArrayList<>(Fleets.random(ruleset, random).placements());
    Collections.shuffle(ships, random);
    ships.set(
        0,
        new Placement(
            ships.get(0).type(),
            Cell.of(random.nextInt(100)),
            random.nextBoolean() ? Direction.DOWN : Direction.ACROSS));

    assertThat(Fleet.arrange(ruleset, ships) instanceof Outcome.Accepted)
        .isEqualTo(NaiveGame.fits(ruleset.id(), ships));
  }

  @Property(tries = 300, seed = "3")
  void noViewDependsOnAHiddenShip(@ForAll Ruleset ruleset, @ForAll long seed) {
    Random random = new Random(seed);
    Fleet own = Fleets.random(ruleset, random);
    Fleet hidden = Fleets.random(ruleset, random);
    Fleet moved = withOneShipMoved(ruleset, hidden, random);
    // Shots at the two places of the moved ship may rightly tell the games apart.
    CellSet telling = CellSet.EMPTY;
    for (Ship ship : Stream.concat(hidden.ships().stream(), moved.ships().stream()).toList()) {
      telling =
          hidden.ships().contains(ship) && moved.ships().contains(ship)
              ? telling
              : telling.union(ship.cells());
    }
    Game one = Games.playing(Games.casual(ruleset), own, hidden);
    Game other = Games.playing(Games.casual(ruleset), own, moved);

    for (int tries = 0; tries < 80 && one.next().isPresent(); tries++) {
      Command.Fire volley = Games.randomVolley(one, random);
      if (!CellSet.of(volley.cells().stream().map(cell -> Cell.parse(cell).orElseThrow()).toList())
          .intersects(telling)) {
        one = one.after(volley, Games.START);
        other = other.after(volley, Games.START);
        assertThat(Views.seat(one, Seat.HOST)).isEqualTo(Views.seat(other, Seat.HOST));
      }
    }

    if (one.status() != Status.ENDED) {
      assertThat(seenByOthers(one)).isEqualTo(seenByOthers(other));
      assertThat(Views.game(one, Seat.VISITOR).fleet())
          .isNotEqualTo(Views.game(other, Seat.VISITOR).fleet());
    }
  }

  private static String seenByOthers(Game game) {
    assertThat(Views.peek(game, Seat.HOST)).isEmpty();
    assertThat(Views.revealed(game, Seat.VISITOR)).isEmpty();
    return (Json.write(List.of(Views.game(game, Seat.HOST), Views.game(game, null))) + game.next())
        .replaceAll("[0-9a-f]{64}", "");
  }

  private static Fleet withOneShipMoved(Ruleset ruleset, Fleet fleet, Random random) {
    while (true) {
      List<Placement> ships = new ArrayList<>(fleet.placements());
      int index = random.nextInt(ships.size());
      ships.set(
          index,
          new Placement(ships.get(index).type(), Cell.of(random.nextInt(100)), Direction.DOWN));
      if (Fleet.arrange(ruleset, ships) instanceof Outcome.Accepted<Fleet> accepted
          && !accepted.value().equals(fleet)) {
        return accepted.value();
      }
    }
  }
}
