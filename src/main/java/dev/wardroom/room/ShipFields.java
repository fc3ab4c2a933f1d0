package dev.wardroom.room;

import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Direction;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Refusal;
import dev.wardroom.rules.ShipType;

/** One ship of {@code game.place}, as the client wrote it. */
public record ShipFields(String type, String at, String direction) {
  /** Throws a {@code Problem} if it names no ship, cell or direction. */
  public Placement toPlacement() {
    ShipType ship =
        Named.find(ShipType.class, type)
            .orElseThrow(
                () ->
                    new Problem(
                        Refusal.Code.ILLEGAL_FLEET,
                        "unknown-ship",
                        "No ruleset has a ship called {given:quoted}.",
                        type));
    Cell cell =
        Cell.parse(at)
            .orElseThrow(
                () ->
                    new Problem(
                        Refusal.Code.ILLEGAL_FLEET,
                        "not-a-cell",
                        "The {ship} at {given:quoted} is not on the grid, A1 to J10.",
                        ship,
                        at));
    Direction lie =
        Named.find(Direction.class, direction)
            .orElseThrow(
                () ->
                    new Problem(
                        Refusal.Code.ILLEGAL_FLEET,
                        "not-a-direction",
                        "The {ship} must lie across or down, not {given:quoted}.",
                        ship,
                        direction));
    return new Placement(ship, cell, lie);
  }
}
