import type { CSSProperties } from "react";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { path } from "../protocol/http";
import type { LobbyGame } from "../protocol/values";
import { nameText, termsText } from "../rules/words";
import { t } from "../text/messages";
import { rich } from "../text/rich";

export function LiveGames({ games }: { games: readonly LobbyGame[] }) {
  // The style sheet puts this word between the two names.
  const versus = { "--versus": JSON.stringify(t("common.versus")) } as CSSProperties;
  return (
    <Panel title={t("lobby.live.title")}>
      {games.length === 0 && (
        <p className="aside">{rich("lobby.live.none", { link: <Link to="/bots" /> })}</p>
      )}
      <ul className="rows" aria-label={t("lobby.live.title")}>
        {games.map((game) => (
          <li key={game.game}>
            <div className="grow">
              <p className="versus" style={versus}>
                {game.players.map((player) => (
                  <PlayerName key={player.id} player={player} />
                ))}
              </p>
              <p className="aside">{termsText(game)}</p>
            </div>
            <Link
              className="button small quiet"
              to={path`/game/${game.game}`}
              aria-label={t("lobby.live.watchNamed", {
                first: nameText(game.players[0]),
                second: nameText(game.players[1]),
              })}
            >
              {t("lobby.live.watch")}
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
