import { otherSeat } from "../protocol/values";
import { nameAt, runningScore } from "../state/gameFacts";
import type { Game } from "../state/games";
import { rich } from "../text/rich";

/** The running score of a series of rematches. Nothing in its first game. */
export function Series({ game }: { game: Game }) {
  if (game.score[0] + game.score[1] === 0) return null;
  const near = game.you ?? 0;
  const far = otherSeat(near);
  const score = runningScore(game);
  return (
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
  );
}
