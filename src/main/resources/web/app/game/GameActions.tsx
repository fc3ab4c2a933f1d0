import { sendMove, useSituation } from "../client/moves";
import { openGame, termsOf } from "../client/openGame";
import { rememberPage } from "../client/router";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { usePrompt } from "../design/usePrompt";
import { abortCost, hintCost } from "../state/costs";
import { canAbort, cpuLevelOf } from "../state/gameFacts";
import type { Game } from "../state/games";
import type { After } from "../text/catalogue";
import { t } from "../text/messages";
import type { Hints } from "./useHints";

/** All that a player can do in a game besides firing. */
export function GameActions({ game, hints }: { game: Game; hints: Hints }) {
  const [ask, dialog] = usePrompt();
  const [run] = useTask();
  const level = cpuLevelOf(game);
  const { may } = useSituation(game);
  const abort = () => sendMove(game.game, { type: "game.abort" });
  const resign = () => sendMove(game.game, { type: "game.resign" });

  async function restart(): Promise<void> {
    const stillHere = rememberPage();
    await abort();
    if (!stillHere()) return;
    await openGame(
      { ...termsOf(game), private: game.private, level, practice: game.practice },
      true,
    );
  }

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

  const noHints = !may.hint;

  return (
    <div className="game-actions">
      {level && !game.tournament && (
        <>
          <Button
            look="quiet"
            icon="flame"
            disabled={noHints}
            aria-pressed={!!hints.heat}
            onClick={asking("hint", hintCost(game), hints.toggleHeat)}
          >
            {t("common.heatMap")}
          </Button>
          <Button
            look="quiet"
            icon="eye"
            disabled={noHints}
            aria-pressed={!!hints.fleet}
            onClick={asking("hint", hintCost(game), hints.togglePeek)}
          >
            {t("game.peek")}
          </Button>
          <Button
            look="quiet"
            icon="again"
            disabled={!may.abort}
            onClick={asking("restart", abortCost(game), restart)}
          >
            {t("game.restart")}
          </Button>
        </>
      )}
      {canAbort(game) ? (
        <Button
          look="quiet"
          icon="close"
          disabled={!may.abort}
          onClick={asking("abort", abortCost(game), abort)}
        >
          {t("game.abort")}
        </Button>
      ) : (
        <Button
          look="quiet"
          icon="flag"
          disabled={!may.resign}
          onClick={asking("resign", t("game.cost.resign"), resign)}
        >
          {t("game.resign")}
        </Button>
      )}
      {dialog}
    </div>
  );
}
