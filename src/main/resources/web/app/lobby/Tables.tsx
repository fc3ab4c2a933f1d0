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
import type { LobbyTable } from "../protocol/values";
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
