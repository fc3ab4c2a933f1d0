import type { ReactNode } from "react";
import { PlayerName } from "../design/PlayerName";
import type { Player } from "../protocol/values";
import { fleetCellCount } from "../rules/rulesets";
import type { Waters } from "../rules/waters";
import { nameText } from "../rules/words";
import { t } from "../text/messages";
import { Roster } from "./Roster";

interface Props {
  caption: string;
  player: Player | null;
  waters: Waters;
  /** Whose the hits on this board are. */
  scorer?: string;
  children?: ReactNode;
}

/** The name plate over a board: whose it is, the hits scored on it, and what is still afloat. */
export function Plate({ caption, player, waters, scorer = t("board.hitsTaken"), children }: Props) {
  return (
    <div className="plate">
      <p className="plate-caption caption">{caption}</p>
      <p className="plate-name">{player && <PlayerName player={player} />}</p>
      <p className="plate-notes">{children}</p>
      <p className="plate-score">
        <span className="stencil">{`${waters.hits}/${fleetCellCount(waters.ruleset)}`}</span>
        <span className="caption"> {scorer}</span>
      </p>
      <Roster hulls={waters.roster} label={t("board.shipsOf", { name: nameText(player) })} />
    </div>
  );
}
