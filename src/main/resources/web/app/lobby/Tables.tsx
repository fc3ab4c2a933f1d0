import { useMe } from "../client/appState";
import { socket } from "../client/connection";
import { navigate } from "../client/router";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { Empty } from "../design/States";
import { path } from "../protocol/http";
import type { LobbyGame, LobbyTable } from "../protocol/values";
import { ratingText, termsText } from "../rules/words";

export function Tables({ tables }: { tables: readonly LobbyTable[] }) {
  const me = useMe();
  const [run] = useTask();

  async function join({ game, rated, host }: LobbyTable): Promise<void> {
    // The table's own page says why this player cannot play it rated.
    if (!rated || me?.kind === host.kind) await socket.request("game.join", { game });
    navigate(path`/game/${game}`);
  }

  return (
    <Panel title="Open tables">
      {tables.length === 0 && (
        <Empty title="No table is open" hint="Open one, and seat the CPU if nobody comes." />
      )}
      <ul className="rows" aria-label="Open tables">
        {tables.map((table) => (
          <li key={table.game}>
            <div className="grow">
              <p className="cluster">
                <PlayerName player={table.host} />
                {table.rating !== null && <span className="aside">{ratingText(table.rating)}</span>}
              </p>
              <p className="aside">{termsText(table)}</p>
            </div>
            {table.host.id === me?.id ? (
              <Link className="button small quiet" to={path`/game/${table.game}`}>
                Your table
              </Link>
            ) : (
              <Button
                look="small"
                aria-label={`Join ${table.host.name}`}
                onClick={() => run(() => join(table))}
              >
                Join
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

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
