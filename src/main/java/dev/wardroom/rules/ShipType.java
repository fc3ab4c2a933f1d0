package dev.wardroom.rules;

/** A kind of ship. Its length depends on the ruleset. */
public enum ShipType implements Named {
  CARRIER,
  BATTLESHIP,
  CRUISER,
  SUBMARINE,
  DESTROYER,
  BOAT
}
