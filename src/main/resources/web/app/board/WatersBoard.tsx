import type { ReactNode } from "react";
import type { Cell, Shot } from "../protocol/values";
import { indexOf } from "../rules/cells";
import { berthOf, cellsOf } from "../rules/fleet";
import { describeCell, type Waters } from "../rules/waters";
import { listText, percent } from "../text/format";
import { t } from "../text/messages";
import { Board, type BoardInput } from "./Board";
import { Barren, HeatMap, ShotMark } from "./Marks";
import { ShipArt } from "./ShipArt";

interface Props {
  label: string;
  waters: Waters;
  lastShots: readonly Shot[];
  heat?: readonly number[];
  /** Draws the ships afloat faintly, as something that the shooter cannot or should not see. */
  faint?: boolean;
  input?: BoardInput;
  children?: ReactNode;
}

/** A board under fire. */
export function WatersBoard({ label, waters, lastShots, heat, faint, input, children }: Props) {
  const { ruleset, ships } = waters;
  const wreckage = ships.filter((ship) => ship.sunk).flatMap((ship) => cellsOf(ruleset, ship));
  const isLast = (cell: Cell) => lastShots.some((shot) => shot.cell === cell);

  function describe(cell: Cell): string {
    const chance = heat?.[indexOf(cell)];
    return listText([
      describeCell(waters, cell),
      isLast(cell) && t("cell.lastShot"),
      !!chance && t("cell.chance", { percent: percent(chance) }),
    ]);
  }

  return (
    <Board label={label} describe={describe} input={input}>
      {[...waters.barren].map((cell) => (
        <Barren key={cell} cell={cell} />
      ))}
      {ships.map((ship) => {
        const sinking = lastShots.some((shot) => shot.ship?.at === ship.at);
        const look = sinking ? "sinking" : faint && !ship.sunk ? "ship-peeked" : undefined;
        return (
          <ShipArt
            key={ship.at}
            berth={berthOf(ruleset, ship)}
            wrecked={ship.sunk}
            className={look}
          />
        );
      })}
      {heat && <HeatMap heat={heat} />}
      {[...waters.shots.values()].map((shot) => (
        <ShotMark
          key={shot.cell}
          shot={shot}
          last={isLast(shot.cell)}
          onWreck={wreckage.includes(shot.cell)}
        />
      ))}
      {children}
    </Board>
  );
}
