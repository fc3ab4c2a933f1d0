package dev.wardroom.room;

import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Direction;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Refusal;
import dev.wardroom.rules.ShipType;
import org.jspecify.annotations.Nullable;

/** One ship of {@code game.place}, as the client wrote it. */
public record ShipFields(String type, String at, String direction) {
  /** Throws a {@code Problem} if it names no ship, cell or direction. */
  public Placement toPlacement() {
    ShipType ship =
        Named.find(ShipType.class, type)
            .orElseThrow(
                () -> illegal(null, "No ruleset has a ship called " + Refusal.quote(type) + "."));
    Cell cell =
        Cell.parse(at)
            .orElseThrow(
                () ->
                    illegal(
                        ship,
                        "The "
                            + type
                            + " at "
                            + Refusal.quote(at)
                            + " is not on the grid, A1 to J10."));
    Direction lie =
        Named.find(Direction.class, direction)
            .orElseThrow(
                () ->
                    illegal(
                        ship,
                        "The "
                            + type
                            + " must lie across or down, not "
                            + Refusal.quote(direction)
                            + "."));
    return new Placement(ship, cell, lie);
  }

  private static Problem illegal(@Nullable ShipType ship, String message) {
    return Problem.of(new Refusal(Refusal.Code.ILLEGAL_FLEET, message, ship));
  }
}
