import { dispatch, useApp, useMe } from "../client/appState";
import { IconButton } from "../design/Button";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { Clock } from "../game/Clock";
import { path } from "../protocol/http";
import { MatchRow } from "../records/MatchRow";
import { termsText } from "../rules/words";
import { awaitsMe, myOpenGames, opponentOf } from "../state/gameFacts";
import type { Game } from "../state/games";

/** The games that wait for the player, and those that ended without them. Nothing if none. */
export function MyGames() {
  const me = useMe();
  const games = myOpenGames(useApp((state) => state.games));
  const missed = useApp((state) => state.inbox.missed);
  if (!me || games.length + missed.length === 0) return null;
  return (
    <div className="columns">
      {games.length > 0 && (
        <Panel title="Your games">
          <ul className="rows" aria-label="Your games">
            {games.map((game) => (
              <GameRow key={game.game} game={game} />
            ))}
          </ul>
        </Panel>
      )}
      {missed.length > 0 && (
        <Panel title="While you were away">
          <ul className="rows" aria-label="Games that ended while you were away">
            {missed.map((match) => (
              <MatchRow key={match.id} match={match} player={me}>
                <IconButton
                  icon="close"
                  label="Dismiss"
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
  const mine = awaitsMe(game);
  return (
    <li>
      <div className="grow">
        {opponent ? <PlayerName player={opponent} /> : <strong>Waiting for an opponent</strong>}
        <p className="aside">{termsText(game)}</p>
      </div>
      {opponent && game.deadline !== null && <Clock deadline={game.deadline} />}
      <Link
        className={mine ? "button small primary" : "button small quiet"}
        to={path`/game/${game.game}`}
      >
        {mine ? "Your turn" : opponent ? "Their turn" : "Open"}
      </Link>
    </li>
  );
}
