import type { Hull } from "../rules/rulesets";
import { shipTerm } from "../rules/words";
import { t } from "../text/messages";
import { ShipIcon } from "./ShipArt";

/** A fleet in a row, with what has been sunk struck out. */
export function Roster({
  hulls,
  label,
}: {
  hulls: readonly (Hull & { sunk?: boolean })[];
  label: string;
}) {
  return (
    <ul className="roster" aria-label={label}>
      {hulls.map((hull, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a ruleset's fleet has a fixed order
        <li key={index} className={hull.sunk ? "sunk" : undefined} title={t(`ship.${hull.type}`)}>
          <ShipIcon hull={hull} wrecked={hull.sunk} />
          <span className="unseen">
            {t(hull.sunk ? "board.rosterSunk" : "board.rosterShip", {
              ship: shipTerm(hull.type),
              count: hull.length,
            })}
          </span>
        </li>
      ))}
    </ul>
  );
}
