import type { Hull } from "../rules/rulesets";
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
        <li key={index} className={hull.sunk ? "sunk" : undefined} title={hull.type}>
          <ShipIcon hull={hull} wrecked={hull.sunk} />
          <span className="unseen">{`${hull.type} of ${hull.length}${hull.sunk ? ", sunk" : ""}`}</span>
        </li>
      ))}
    </ul>
  );
}
