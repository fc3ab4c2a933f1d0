package dev.wardroom.rules;

import static dev.wardroom.rules.ShipType.BATTLESHIP;
import static dev.wardroom.rules.ShipType.BOAT;
import static dev.wardroom.rules.ShipType.CARRIER;
import static dev.wardroom.rules.ShipType.CRUISER;
import static dev.wardroom.rules.ShipType.DESTROYER;
import static dev.wardroom.rules.ShipType.SUBMARINE;

import java.util.Collections;
import java.util.List;

/** A way to play. Stored games are replayed under these rules, so a released one never changes. */
@SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
public enum Ruleset implements Named {
  CLASSIC(Turn.ONE_SHOT, true, classicFleet()),
  COMPACT(
      Turn.ONE_SHOT,
      true,
      List.of(new Group(CARRIER, 4, 1), new Group(CRUISER, 3, 3), new Group(SUBMARINE, 2, 1))),
  SALVO(Turn.SALVO, true, classicFleet()),
  SEA_BATTLE(
      Turn.AGAIN_ON_HIT,
      false,
      List.of(
          new Group(BATTLESHIP, 4, 1),
          new Group(CRUISER, 3, 2),
          new Group(DESTROYER, 2, 3),
          new Group(BOAT, 1, 4)));

  /** What a player does in a turn. */
  public enum Turn implements Named {
    ONE_SHOT,
    /** One shot for each own ship afloat. */
    SALVO,
    /** One shot, and another turn after a hit. */
    AGAIN_ON_HIT
  }

  /** One ship of the fleet, before it is placed. */
  public record Hull(ShipType type, int length) {}

  private record Group(ShipType type, int length, int count) {}

  private final Turn turn;
  private final boolean touching;
  private final List<Hull> fleet;

  Ruleset(Turn turn, boolean touching, List<Group> groups) {
    this.turn = turn;
    this.touching = touching;
    this.fleet =
        groups.stream()
            .flatMap(
                group ->
                    Collections.nCopies(group.count(), new Hull(group.type(), group.length()))
                        .stream())
            .toList();
  }

  private static List<Group> classicFleet() {
    return List.of(
        new Group(CARRIER, 5, 1),
        new Group(BATTLESHIP, 4, 1),
        new Group(CRUISER, 3, 1),
        new Group(SUBMARINE, 3, 1),
        new Group(DESTROYER, 2, 1));
  }

  public Turn turn() {
    return turn;
  }

  /** Whether ships may touch. */
  public boolean touching() {
    return touching;
  }

  /** One entry for each ship, longest first. */
  public List<Hull> fleet() {
    return fleet;
  }
}
