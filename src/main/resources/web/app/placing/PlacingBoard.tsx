import type { Dispatch, PointerEvent } from "react";
import { Board } from "../board/Board";
import { Tile } from "../board/Marks";
import { ShipArt } from "../board/ShipArt";
import type { Cell } from "../protocol/values";
import { cellAt, onGrid } from "../rules/cells";
import { pointsOf } from "../rules/fleet";
import { shipTerm } from "../rules/words";
import {
  faultText,
  type Placing,
  type PlacingAction,
  previewAt,
  shipUnder,
} from "../state/placing";
import { listText } from "../text/format";
import { t } from "../text/messages";

interface Props {
  state: Placing;
  dispatch: Dispatch<PlacingAction>;
  onGrab(ship: number, grip: number, event: PointerEvent): void;
}

export function PlacingBoard({ state, dispatch, onGrab }: Props) {
  const preview = previewAt(state, state.cursor);

  function describe(cell: Cell): string {
    const under = shipUnder(state, cell);
    const type = under && state.berths[under.ship]?.type;
    const content = type ? t(`ship.${type}`) : t("cell.water");
    const trial = previewAt(state, cell);
    if (!trial) return content;
    const { berth, fault } = trial;
    return listText([
      content,
      fault
        ? faultText("trial", berth, fault)
        : t("placing.trial.fits", { ship: shipTerm(berth.type) }),
    ]);
  }

  return (
    <Board
      label={t("board.own")}
      describe={describe}
      input={{
        onChoose: (cell) => dispatch({ type: "press", cell }),
        onPoint: (cell) => dispatch({ type: "point", cell }),
        onGrab(cell, event) {
          const under = shipUnder(state, cell);
          if (under) onGrab(under.ship, under.grip, event);
        },
        affords: (cell) =>
          shipUnder(state, cell) ? "handle" : state.holding ? "target" : undefined,
      }}
    >
      {state.berths.map((berth, ship) => {
        const look =
          state.holding && ship === state.selected
            ? preview
              ? "ship-lifted"
              : "ship-selected"
            : undefined;
        // biome-ignore lint/suspicious/noArrayIndexKey: a ruleset's fleet has a fixed order
        return berth && <ShipArt key={ship} berth={berth} className={look} />;
      })}
      {preview && (
        // A drawing of its own, which cuts off a ship that hangs over the edge.
        <svg className={preview.fault ? "preview refused" : "preview fits"} aria-hidden="true">
          {pointsOf(preview.berth)
            .filter(onGrid)
            .map((point) => (
              <Tile key={cellAt(point)} point={point} className="preview-cell" />
            ))}
          <ShipArt berth={preview.berth} className="preview-ship" />
        </svg>
      )}
    </Board>
  );
}
