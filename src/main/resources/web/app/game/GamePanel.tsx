import { Icon } from "../design/Icon";
import { otherSeat } from "../protocol/values";
import { Versus } from "../records/Versus";
import { RULESETS } from "../rules/rulesets";
import { termsText } from "../rules/words";
import { nameAt, opponentOf, runningScore } from "../state/gameFacts";
import type { Game } from "../state/games";
import { GameActions } from "./GameActions";
import type { Hints } from "./useHints";

/** A game's terms and standing, above its player's controls. */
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
      {game.you !== null && game.status !== "ended" && <GameActions game={game} hints={hints} />}
    </section>
  );
}
