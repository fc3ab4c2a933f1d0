import { dispatch, useApp, useMe } from "../client/appState";
import { useSituation } from "../client/moves";
import { IconButton } from "../design/Button";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { Clock } from "../game/Clock";
import { path } from "../protocol/http";
import { MatchRow } from "../records/MatchRow";
import { termsText } from "../rules/words";
import { myOpenGames, opponentOf } from "../state/gameFacts";
import type { Game } from "../state/games";
import { t } from "../text/messages";

/** The games that wait for the player, and those that ended without them. Nothing if none. */
export function MyGames() {
  const me = useMe();
  const games = myOpenGames(useApp((state) => state.games));
  const missed = useApp((state) => state.inbox.missed);
  if (!me || games.length + missed.length === 0) return null;
  return (
    <div className="columns">
      {games.length > 0 && (
        <Panel title={t("lobby.mine.title")}>
          <ul className="rows" aria-label={t("lobby.mine.title")}>
            {games.map((game) => (
              <GameRow key={game.game} game={game} />
            ))}
          </ul>
        </Panel>
      )}
      {missed.length > 0 && (
        <Panel title={t("lobby.missed.title")}>
          <ul className="rows" aria-label={t("lobby.missed.list")}>
            {missed.map((match) => (
              <MatchRow key={match.id} match={match} player={me}>
                <IconButton
                  icon="close"
                  label={t("common.dismiss")}
                  onClick={() => dispatch({ type: "missed.dismissed", match: match.id })}
                />
              </MatchRow>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}

function GameRow({ game }: { game: Game }) {
  const opponent = opponentOf(game);
  const { label, tone, clock } = useSituation(game);
  return (
    <li>
      <div className="grow">
        {opponent ? (
          <PlayerName player={opponent} />
        ) : (
          <strong>{t("common.waitingForOpponent")}</strong>
        )}
        <p className="aside">{termsText(game)}</p>
      </div>
      {typeof clock === "number" && <Clock deadline={clock} />}
      <Link
        className={tone === "act" ? "button small primary" : "button small quiet"}
        to={path`/game/${game.game}`}
      >
        {label}
      </Link>
    </li>
  );
}
