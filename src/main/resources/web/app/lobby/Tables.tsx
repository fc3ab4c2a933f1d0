import { useMe } from "../client/appState";
import { socket } from "../client/connection";
import { navigate, rememberPage } from "../client/router";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { Empty } from "../design/States";
import { path } from "../protocol/http";
import type { LobbyTable } from "../protocol/values";
import { ratingText, termsText } from "../rules/words";
import { t } from "../text/messages";

export function Tables({ tables }: { tables: readonly LobbyTable[] }) {
  const me = useMe();
  const [run] = useTask();

  async function join({ game, rated, host }: LobbyTable): Promise<void> {
    const stillHere = rememberPage();
    // The table's own page says why this player cannot play it rated.
    if (!rated || me?.kind === host.kind) await socket.request("game.join", { game });
    if (stillHere()) navigate(path`/game/${game}`);
  }

  return (
    <Panel title={t("lobby.tables.title")}>
      {tables.length === 0 && (
        <Empty title={t("lobby.tables.empty.title")} hint={t("lobby.tables.empty.hint")} />
      )}
      <ul className="rows" aria-label={t("lobby.tables.title")}>
        {tables.map((table) => (
          <li key={table.game}>
            <div className="grow">
              <p className="cluster">
                <PlayerName player={table.host} />
                {table.rating !== null && (
                  <span className="aside">{ratingText(table.rating, table.provisional)}</span>
                )}
              </p>
              <p className="aside">{termsText(table)}</p>
            </div>
            {table.host.id === me?.id ? (
              <Link className="button small quiet" to={path`/game/${table.game}`}>
                {t("lobby.tables.own")}
              </Link>
            ) : (
              <Button
                look="small"
                aria-label={t("lobby.tables.joinNamed", { name: table.host.name })}
                onClick={() => run(() => join(table))}
              >
                {t("lobby.tables.join")}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
