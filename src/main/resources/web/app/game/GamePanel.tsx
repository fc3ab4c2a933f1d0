import { useState } from "react";
import { socket } from "../client/connection";
import { openGame, termsOf } from "../client/openGame";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Confirm, type Question } from "../design/Confirm";
import { Icon } from "../design/Icon";
import { otherSeat } from "../protocol/values";
import { Versus } from "../records/Versus";
import { RULESETS } from "../rules/rulesets";
import { termsText } from "../rules/words";
import {
  canAbort,
  cpuLevelOf,
  hasFired,
  nameAt,
  opponentOf,
  runningScore,
} from "../state/gameFacts";
import type { Game } from "../state/games";
import type { Hints } from "./useHints";

/** A game's terms and standing, and all that a player can do in it besides firing. */
export function GamePanel({ game, hints }: { game: Game; hints: Hints }) {
  const near = game.you ?? 0;
  const far = otherSeat(near);
  const score = runningScore(game);
  const opponent = opponentOf(game);
  return (
    <section className="panel game-panel" aria-label="About this game">
      <div>
        <h2>{RULESETS[game.ruleset].name}</h2>
        <p className="aside">{RULESETS[game.ruleset].summary}</p>
      </div>
      <p className="cluster">
        {termsText(game)
          .split(" · ")
          .slice(1)
          .map((term) => (
            <span key={term} className="tag">
              {term}
            </span>
          ))}
        {game.assisted && <span className="tag urgent">Assisted</span>}
        {game.spectators > 0 && (
          <span className="tag cluster">
            <Icon name="eye" />
            {game.spectators} watching
          </span>
        )}
      </p>
      {game.score[0] + game.score[1] > 0 && (
        <p className="series">
          <span className="unseen">Rematch score: </span>
          <bdi>{nameAt(game, near)}</bdi>{" "}
          <strong className="stencil">{`${score[near]}–${score[far]}`}</strong>{" "}
          <bdi>{nameAt(game, far)}</bdi>
        </p>
      )}
      {opponent && opponent.kind !== "cpu" && (
        <Versus key={String(game.status === "ended")} other={opponent} />
      )}
      {game.you !== null && game.status !== "ended" && <Actions game={game} hints={hints} />}
    </section>
  );
}

const HINT_COST = "A hint marks this game as assisted, which keeps it off every leaderboard.";
const CPU_LOSS = "You have fired, so this game will count as a loss on the CPU leaderboard.";

function Actions({ game, hints }: { game: Game; hints: Hints }) {
  const [question, setQuestion] = useState<Question | null>(null);
  const [run] = useTask();
  const level = cpuLevelOf(game);
  const abort = () => socket.request("game.abort", { game: game.game });
  const resign = () => socket.request("game.resign", { game: game.game });
  const restart = () =>
    abort().then(() => openGame({ ...termsOf(game), private: game.private, level }, true));

  /** A click that does the work at once if it costs nothing, and asks first if it does. */
  const asking = (yes: string, consequence: string | false, work: () => Promise<unknown>) => () =>
    consequence
      ? setQuestion({ title: `${yes}?`, consequence, yes, onYes: () => run(work) })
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
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </div>
  );
}
