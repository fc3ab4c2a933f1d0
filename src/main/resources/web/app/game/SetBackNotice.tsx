import { useState } from "react";
import { Button } from "../design/Button";
import type { Game } from "../state/games";
import { t } from "../text/messages";
import { rich } from "../text/rich";

/** Says why shots have left the board. It stays until it is dismissed, or the game is over. */
export function SetBackNotice({ game }: { game: Game }) {
  const [dismissed, setDismissed] = useState(false);
  if (game.setBacks === 0 || dismissed || game.status === "ended") return null;
  return (
    <div className="problem cluster set-back" role="alert">
      <p className="grow">{rich("game.setBack.text")}</p>
      <Button look="small" onClick={() => setDismissed(true)}>
        {t("game.setBack.dismiss")}
      </Button>
    </div>
  );
}
