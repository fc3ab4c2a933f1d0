import type { Cell, Direction, Fleet, Ship } from "../protocol/values";
import { cellAt, onGrid, type Point, pointOf, SIZE } from "./cells";
import { type Hull, lengthOf, type Ruleset } from "./rulesets";

/** A hull at a place where it may or may not fit. */
export interface Berth extends Hull, Point {
  direction: Direction;
}

export function berthOf(ruleset: Ruleset, ship: Ship): Berth {
  const { type, direction } = ship;
  return { type, direction, length: lengthOf(ruleset, type), ...pointOf(ship.at) };
}

export function shipAt(berth: Berth): Ship {
  // The server reports a one-cell ship as across, and commitments hash that form.
  const direction = berth.length === 1 ? "across" : berth.direction;
  return { type: berth.type, at: cellAt(berth), direction };
}

/** The point `steps` further along a direction. */
export function along({ x, y }: Point, direction: Direction, steps: number): Point {
  return direction === "across" ? { x: x + steps, y } : { x, y: y + steps };
}

export function pointsOf(berth: Berth): Point[] {
  return Array.from({ length: berth.length }, (_, step) => along(berth, berth.direction, step));
}

export function cellsOf(ruleset: Ruleset, ship: Ship): Cell[] {
  return pointsOf(berthOf(ruleset, ship)).map(cellAt);
}

function bowOf(berth: Berth): Point {
  return along(berth, berth.direction, berth.length - 1);
}

/** King's moves between the nearest cells of two berths: 0 if they cross, 1 if they touch. */
function distance(a: Berth, b: Berth): number {
  const [endA, endB] = [bowOf(a), bowOf(b)];
  return Math.max(0, a.x - endB.x, b.x - endA.x, a.y - endB.y, b.y - endA.y);
}

export type Fault = { kind: "offGrid" } | { kind: "crosses" | "touches"; other: Hull };

/** Why the berth cannot be taken beside the others. Null if it can. */
export function faultOf(ruleset: Ruleset, berth: Berth, others: readonly Berth[]): Fault | null {
  if (!onGrid(berth) || !onGrid(bowOf(berth))) return { kind: "offGrid" };
  const crossed = others.find((other) => distance(berth, other) === 0);
  if (crossed) return { kind: "crosses", other: crossed };
  const touched = !ruleset.touching && others.find((other) => distance(berth, other) === 1);
  return touched ? { kind: "touches", other: touched } : null;
}

export function isLegalFleet(ruleset: Ruleset, fleet: Fleet): boolean {
  const types = (ships: readonly { type: string }[]) =>
    ships
      .map((ship) => ship.type)
      .sort()
      .join();
  const berths = fleet.map((ship) => berthOf(ruleset, ship));
  return (
    types(fleet) === types(ruleset.fleet) &&
    berths.every((berth, index) => !faultOf(ruleset, berth, berths.slice(0, index)))
  );
}

/** Starts over at any clash, which makes every legal fleet equally likely. */
export function randomFleet(ruleset: Ruleset): Berth[] {
  const below = (limit: number) => Math.floor(Math.random() * limit);
  let berths: Berth[] = [];
  for (let hull = ruleset.fleet[0]; hull; hull = ruleset.fleet[berths.length]) {
    const { type, length } = hull;
    const [start, lane] = [below(SIZE - length + 1), below(SIZE)];
    const berth: Berth =
      Math.random() < 0.5
        ? { type, length, direction: "across", x: start, y: lane }
        : { type, length, direction: "down", x: lane, y: start };
    berths = faultOf(ruleset, berth, berths) ? [] : [...berths, berth];
  }
  return berths;
}

/** The form that commitments hash. */
export function fleetText(fleet: Fleet): string {
  return fleet
    .map((ship) => `${ship.type}:${ship.at}:${ship.direction}`)
    .sort()
    .join();
}
