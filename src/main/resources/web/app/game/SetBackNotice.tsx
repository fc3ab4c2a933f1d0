import { useState } from "react";
import { Button } from "../design/Button";
import type { Game } from "../state/games";

/** Says why shots have left the board. It stays until it is dismissed, or the game is over. */
export function SetBackNotice({ game }: { game: Game }) {
  const [dismissed, setDismissed] = useState(false);
  if (game.setBacks === 0 || dismissed || game.status === "ended") return null;
  return (
    <div className="problem cluster set-back" role="alert">
      <p className="grow">
        <strong>This game was set back.</strong> The server lost the last moves in a database
        failure. Play goes on from here.
      </p>
      <Button look="small" onClick={() => setDismissed(true)}>
        OK
      </Button>
    </div>
  );
}
