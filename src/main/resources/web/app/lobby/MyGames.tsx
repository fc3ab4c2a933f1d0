import { useApp, useMe } from "../client/appState";
import { useSituation } from "../client/moves";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { Clock } from "../game/Clock";
import { News } from "../notices/News";
import { path } from "../protocol/http";
import { termsText } from "../rules/words";
import { myOpenGames, opponentOf } from "../state/gameFacts";
import type { Game } from "../state/games";
import { hasUnreadChat, isNews } from "../state/notices";
import { t } from "../text/messages";

/** The games that wait for the player, and what happened without them. Nothing if none. */
export function MyGames() {
  const me = useMe();
  const games = myOpenGames(useApp((state) => state.games));
  const news = useApp((state) => state.notices.unread).filter(isNews);
  if (!me || games.length + news.length === 0) return null;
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
      {news.length > 0 && <News notices={news} />}
    </div>
  );
}

function GameRow({ game }: { game: Game }) {
  const opponent = opponentOf(game);
  const unreadChat = useApp((state) => hasUnreadChat(state.notices, game.game));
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
        {unreadChat && (
          <Link className="tag urgent" to={path`/game/${game.game}?show=chat`}>
            {t("notices.newMessage")}
          </Link>
        )}
      </div>
      <div className="cluster game-turn">
        {typeof clock === "number" && <Clock deadline={clock} />}
        <Link
          className={tone === "act" ? "button small primary" : "button small quiet"}
          to={path`/game/${game.game}`}
        >
          {label}
        </Link>
      </div>
    </li>
  );
}
