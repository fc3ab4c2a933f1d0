import { Panel } from "../design/Screen";
import { volleysOf } from "../rules/events";
import type { Game } from "../state/games";
import { volleyText } from "../state/narration";
import { t } from "../text/messages";

const SHOWN_TURNS = 6;

/** The last few turns, newest first, for whoever looked away. */
export function ShotLog({ game }: { game: Game }) {
  const volleys = volleysOf(game.events).slice(-SHOWN_TURNS).reverse();
  if (volleys.length === 0) return null;
  return (
    <Panel title={t("game.log")}>
      <ol className="shot-log">
        {volleys.map((volley) => (
          <li
            key={volley.turn}
            className={volley.shots.some((shot) => shot.result !== "miss") ? "struck" : undefined}
          >
            <span>{volley.turn}</span> {volleyText(game, volley)}
          </li>
        ))}
      </ol>
    </Panel>
  );
}
