import { useState } from "react";
import { Chat } from "../chat/Chat";
import { useSituation } from "../client/moves";
import { useTitle } from "../design/Screen";
import { ChatInSight } from "../notices/ChatInSight";
import { PlacingView } from "../placing/PlacingView";
import { Watching } from "../recovery/OwnGameOffer";
import { cpuLevelOf, nameAt } from "../state/gameFacts";
import type { Game } from "../state/games";
import { t } from "../text/messages";
import { Battle } from "./Battle";
import { GamePanel } from "./GamePanel";
import { SetBackNotice } from "./SetBackNotice";
import { ShotLog } from "./ShotLog";
import { useBattleSounds } from "./useBattleSounds";
import { useHints } from "./useHints";

/** A game with both seats filled: placing, battle and result, beside its controls and chat. */
export function Room({ game }: { game: Game }) {
  const title = t("game.players", { first: nameAt(game, 0), second: nameAt(game, 1) });
  const hints = useHints(game);
  const { phase } = useSituation(game);
  const [placedHere] = useState(phase === "placing");
  useTitle(title);
  useBattleSounds(game);
  const watching = game.you === null;
  return (
    <div className="room">
      <h1 className="unseen">{title}</h1>
      <div className="room-main">
        <SetBackNotice game={game} />
        {watching && game.status !== "ended" && <Watching game={game.game} />}
        {game.you !== null && phase === "placing" ? (
          <PlacingView game={game} you={game.you} />
        ) : (
          <Battle game={game} hints={hints} takeFocus={placedHere} />
        )}
      </div>
      <div className="room-side">
        <GamePanel game={game} hints={hints} />
        {(watching || !cpuLevelOf(game)) && (
          <ChatInSight>
            <Chat
              game={game.game}
              title={watching ? t("game.spectatorChat.title") : t("game.chat.title")}
              hint={watching ? t("game.spectatorChat.hint") : t("game.chat.hint")}
            />
          </ChatInSight>
        )}
        <ShotLog game={game} />
      </div>
    </div>
  );
}
