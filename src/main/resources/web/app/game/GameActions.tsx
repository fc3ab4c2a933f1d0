import { socket } from "../client/connection";
import { openGame, termsOf } from "../client/openGame";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { usePrompt } from "../design/usePrompt";
import { canAbort, cpuLevelOf, hasFired } from "../state/gameFacts";
import type { Game } from "../state/games";
import type { Hints } from "./useHints";

const HINT_COST = "A hint marks this game as assisted, which keeps it off every leaderboard.";
const CPU_LOSS = "You have fired, so this game will count as a loss on the CPU leaderboard.";

/** All that a player can do in a game besides firing. */
export function GameActions({ game, hints }: { game: Game; hints: Hints }) {
  const [ask, dialog] = usePrompt();
  const [run] = useTask();
  const level = cpuLevelOf(game);
  const abort = () => socket.request("game.abort", { game: game.game });
  const resign = () => socket.request("game.resign", { game: game.game });
  const restart = () =>
    abort().then(() => openGame({ ...termsOf(game), private: game.private, level }, true));

  /** A click that does the work at once if it costs nothing, and asks first if it does. */
  const asking = (yes: string, consequence: string | false, work: () => Promise<unknown>) => () =>
    consequence
      ? ask({ title: `${yes}?`, consequence, yes, onYes: async () => run(work) })
      : run(work);

  const hintCost = !game.assisted && HINT_COST;
  const quitCost =
    !!level &&
    hasFired(game, game.you) &&
    (game.assisted ? "This game will end without a result." : CPU_LOSS);
  const noHints = game.status !== "playing";

  return (
    <div className="game-actions">
      {level && (
        <>
          <Button
            look="quiet"
            icon="flame"
            disabled={noHints}
            aria-pressed={!!hints.heat}
            onClick={asking("Take the hint", hintCost, hints.toggleHeat)}
          >
            Heat map
          </Button>
          <Button
            look="quiet"
            icon="eye"
            disabled={noHints}
            aria-pressed={!!hints.fleet}
            onClick={asking("Take the hint", hintCost, hints.togglePeek)}
          >
            Peek
          </Button>
          <Button look="quiet" icon="again" onClick={asking("Restart the game", quitCost, restart)}>
            Restart
          </Button>
        </>
      )}
      {canAbort(game) ? (
        <Button look="quiet" icon="close" onClick={asking("Abort the game", quitCost, abort)}>
          Abort
        </Button>
      ) : (
        <Button
          look="quiet"
          icon="flag"
          onClick={asking("Resign the game", "Your opponent will win.", resign)}
        >
          Resign
        </Button>
      )}
      {dialog}
    </div>
  );
}
