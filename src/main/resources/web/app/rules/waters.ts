import type { Cell, Fleet, Ship, Shot } from "../protocol/values";
import { t } from "../text/messages";
import { diagonalsOf, neighboursOf } from "./cells";
import { cellsOf } from "./fleet";
import type { Hull, Ruleset } from "./rulesets";
import { shipTerm } from "./words";

/** All that a viewer knows of one player's side of the sea. */
export interface Waters {
  ruleset: Ruleset;
  shots: ReadonlyMap<Cell, Shot>;
  ships: readonly (Ship & { sunk: boolean })[];
  /** Cells not fired at that cannot hold a ship, where ships may not touch. */
  barren: ReadonlySet<Cell>;
  hits: number;
  roster: readonly (Hull & { sunk: boolean })[];
}

/** @param fleet the ships there, if the viewer may see them */
export function survey(ruleset: Ruleset, incoming: readonly Shot[], fleet?: Fleet | null): Waters {
  const shots = new Map(incoming.map((shot) => [shot.cell, shot]));
  const struck = incoming.filter((shot) => shot.result !== "miss");
  const wrecks = incoming.flatMap((shot) => shot.ship ?? []);
  const afloat = (fleet ?? []).filter((ship) => !wrecks.some((wreck) => wreck.at === ship.at));
  const ruledOut = ruleset.touching
    ? []
    : [
        ...struck.flatMap((shot) => diagonalsOf(shot.cell)),
        ...wrecks.flatMap((wreck) => cellsOf(ruleset, wreck)).flatMap(neighboursOf),
      ];
  return {
    ruleset,
    shots,
    ships: [
      ...afloat.map((ship) => ({ ...ship, sunk: false })),
      ...wrecks.map((ship) => ({ ...ship, sunk: true })),
    ],
    barren: new Set(ruledOut.filter((cell) => !shots.has(cell))),
    hits: struck.length,
    roster: ruleset.fleet.map((hull, index) => {
      const alike = (other: { type: string }) => other.type === hull.type;
      const earlier = ruleset.fleet.slice(0, index).filter(alike).length;
      return { ...hull, sunk: earlier < wrecks.filter(alike).length };
    }),
  };
}

/** What is in a cell, in words for a screen reader. */
export function describeCell(waters: Waters, cell: Cell): string {
  const ship = waters.ships.find((each) => cellsOf(waters.ruleset, each).includes(cell));
  const shot = waters.shots.get(cell);
  if (ship?.sunk) return t("cell.shipSunk", { ship: shipTerm(ship.type) });
  if (ship) return shot ? t("cell.shipHit", { ship: shipTerm(ship.type) }) : t(`ship.${ship.type}`);
  if (shot) return t(`shot.${shot.result}`);
  return waters.barren.has(cell) ? t("cell.barren") : t("cell.water");
}
