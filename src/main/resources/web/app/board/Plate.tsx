import type { ReactNode } from "react";
import { PlayerName } from "../design/PlayerName";
import type { Player } from "../protocol/values";
import { fleetCellCount } from "../rules/rulesets";
import type { Waters } from "../rules/waters";
import { Roster } from "./Roster";

interface Props {
  caption: string;
  player: Player | null;
  waters: Waters;
  /** The hits that this player has scored on the other's fleet. */
  hits: number;
  children?: ReactNode;
}

/** The name plate over a board: whose it is, their score, and what they have afloat. */
export function Plate({ caption, player, waters, hits, children }: Props) {
  return (
    <div className="plate">
      <p className="plate-caption caption">{caption}</p>
      <p className="plate-name">{player && <PlayerName player={player} />}</p>
      <p className="plate-notes">{children}</p>
      <p className="plate-score">
        <span className="stencil">{`${hits}/${fleetCellCount(waters.ruleset)}`}</span>
        <span className="caption"> hits</span>
      </p>
      <Roster hulls={waters.roster} label={`Ships of ${player?.name}`} />
    </div>
  );
}
