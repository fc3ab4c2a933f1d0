import { Icon } from "../design/Icon";
import { otherSeat } from "../protocol/values";
import { Versus } from "../records/Versus";
import { rulesetName, rulesetSummary, termLabels } from "../rules/words";
import { nameAt, opponentOf, runningScore } from "../state/gameFacts";
import type { Game } from "../state/games";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { GameActions } from "./GameActions";
import type { Hints } from "./useHints";

/** A game's terms and standing, above its player's controls. */
export function GamePanel({ game, hints }: { game: Game; hints: Hints }) {
  const near = game.you ?? 0;
  const far = otherSeat(near);
  const score = runningScore(game);
  const opponent = opponentOf(game);
  return (
    <section className="panel game-panel" aria-label={t("game.about")}>
      <div>
        <h2>{rulesetName(game.ruleset)}</h2>
        <p className="aside">{rulesetSummary(game.ruleset)}</p>
      </div>
      <p className="cluster">
        {termLabels(game).map((term) => (
          <span key={term} className="tag">
            {term}
          </span>
        ))}
        {game.assisted && <span className="tag urgent">{t("common.assisted")}</span>}
        {game.spectators > 0 && (
          <span className="tag cluster">
            <Icon name="eye" />
            {t("game.spectators", { count: game.spectators })}
          </span>
        )}
      </p>
      {game.score[0] + game.score[1] > 0 && (
        <p className="series">
          {rich("game.series", {
            near: nameAt(game, near),
            far: nameAt(game, far),
            nearWins: score[near],
            farWins: score[far],
            unseen: <span className="unseen" />,
            score: <strong className="stencil" />,
          })}
        </p>
      )}
      {opponent && opponent.kind !== "cpu" && (
        <Versus key={String(game.status === "ended")} other={opponent} />
      )}
      {game.you !== null && game.status !== "ended" && <GameActions game={game} hints={hints} />}
    </section>
  );
}
