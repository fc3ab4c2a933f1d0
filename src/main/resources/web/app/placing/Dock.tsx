import type { PointerEvent } from "react";
import { ShipIcon } from "../board/ShipArt";
import { cellAt } from "../rules/cells";
import { shipTerm } from "../rules/words";
import type { Placing } from "../state/placing";
import { t } from "../text/messages";
import { rich } from "../text/rich";

interface Props {
  state: Placing;
  onPick(ship: number, byKeyboard: boolean): void;
  onGrab(ship: number, grip: number, event: PointerEvent): void;
}

/** Every ship of the fleet, to pick or to drag from. */
export function Dock({ state, onPick, onGrab }: Props) {
  return (
    <ul className="dock" aria-label={t("dock.label")}>
      {state.ruleset.fleet.map((hull, ship) => {
        const berth = state.berths[ship];
        const params = {
          ship: shipTerm(hull.type),
          count: hull.length,
          name: <span className="dock-name" />,
          unseen: <span className="unseen" />,
        };
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a ruleset's fleet has a fixed order
          <li key={ship}>
            <button
              type="button"
              className={berth ? "dock-ship launched" : "dock-ship"}
              aria-pressed={state.holding && state.selected === ship}
              onClick={(event) => onPick(ship, event.detail === 0)}
              onPointerDown={(event) => onGrab(ship, Math.floor((hull.length - 1) / 2), event)}
            >
              <ShipIcon hull={hull} />
              {berth
                ? rich(`dock.placed.${berth.direction}`, { ...params, cell: cellAt(berth) })
                : rich("dock.notPlaced", params)}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
