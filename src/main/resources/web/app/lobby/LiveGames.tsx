import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { path } from "../protocol/http";
import type { LobbyGame } from "../protocol/values";
import { termsText } from "../rules/words";

export function LiveGames({ games }: { games: readonly LobbyGame[] }) {
  return (
    <Panel title="Live games">
      {games.length === 0 && (
        <p className="aside">
          No battles just now. You can always <Link to="/bots">watch the bots</Link>.
        </p>
      )}
      <ul className="rows" aria-label="Live games">
        {games.map((game) => (
          <li key={game.game}>
            <div className="grow">
              <p className="versus">
                {game.players.map((player) => (
                  <PlayerName key={player.id} player={player} />
                ))}
              </p>
              <p className="aside">{termsText(game)}</p>
            </div>
            <Link
              className="button small quiet"
              to={path`/game/${game.game}`}
              aria-label={`Watch ${game.players.map((player) => player.name).join(" against ")}`}
            >
              Watch
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
