import { socket } from "../client/connection";
import { openGame, termsOf } from "../client/openGame";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { usePrompt } from "../design/usePrompt";
import { canAbort, cpuLevelOf, hasFired } from "../state/gameFacts";
import type { Game } from "../state/games";
import type { After } from "../text/catalogue";
import { t } from "../text/messages";
import type { Hints } from "./useHints";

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
  const asking =
    (action: After<"game.ask.title.">, consequence: string | false, work: () => Promise<unknown>) =>
    () =>
      consequence
        ? ask({
            title: t(`game.ask.title.${action}`),
            consequence,
            yes: t(`game.ask.yes.${action}`),
            onYes: async () => run(work),
          })
        : run(work);

  const hintCost = !game.assisted && t("game.cost.hint");
  const quitCost =
    !!level &&
    hasFired(game, game.you) &&
    (game.assisted ? t("game.cost.noResult") : t("game.cost.cpuLoss"));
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
            onClick={asking("hint", hintCost, hints.toggleHeat)}
          >
            {t("common.heatMap")}
          </Button>
          <Button
            look="quiet"
            icon="eye"
            disabled={noHints}
            aria-pressed={!!hints.fleet}
            onClick={asking("hint", hintCost, hints.togglePeek)}
          >
            {t("game.peek")}
          </Button>
          <Button look="quiet" icon="again" onClick={asking("restart", quitCost, restart)}>
            {t("game.restart")}
          </Button>
        </>
      )}
      {canAbort(game) ? (
        <Button look="quiet" icon="close" onClick={asking("abort", quitCost, abort)}>
          {t("game.abort")}
        </Button>
      ) : (
        <Button look="quiet" icon="flag" onClick={asking("resign", t("game.cost.resign"), resign)}>
          {t("game.resign")}
        </Button>
      )}
      {dialog}
    </div>
  );
}
