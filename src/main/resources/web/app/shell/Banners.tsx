import { useApp } from "../client/appState";
import { socket } from "../client/connection";
import { navigate, usePath } from "../client/router";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { path } from "../protocol/http";
import { termsText } from "../rules/words";
import { isLive, opponentOf } from "../state/gameFacts";
import type { Challenge } from "../state/inbox";

const SHOWN_CHALLENGES = 3;

/** What must be seen from any screen: challenges, a wait in the queue, a game with a running clock. */
export function Banners() {
  const here = usePath();
  const { challenges, ticket } = useApp((state) => state.inbox);
  const live = useApp((state) => Object.values(state.games).find(isLive));
  const [run] = useTask();
  // A game has room for one challenge, and for nothing that can wait.
  const inGame = here.startsWith("/game/");
  const shown = challenges.filter((each) => each.incoming || !inGame);
  shown.sort((a, b) => Number(b.incoming) - Number(a.incoming));
  return (
    <section className="banners" aria-label="Notices" aria-live="polite">
      {live && here !== path`/game/${live.game}` && (
        <div className="banner">
          <p className="grow">
            The clock is running in your game with <bdi>{opponentOf(live)?.name}</bdi>.
          </p>
          <Link className="button small primary" to={path`/game/${live.game}`}>
            Return to the game
          </Link>
        </div>
      )}
      {shown
        .slice(0, here === "/lobby" ? undefined : inGame ? 1 : SHOWN_CHALLENGES)
        .map((challenge) => (
          <ChallengeBanner key={challenge.challenge} offer={challenge} />
        ))}
      {ticket && here !== "/queue" && !inGame && (
        <div className="banner">
          <p className="grow">Looking for an opponent: {termsText(ticket)}</p>
          <Button look="small" onClick={() => run(() => socket.request("queue.leave", {}))}>
            Stop looking
          </Button>
        </div>
      )}
    </section>
  );
}

function ChallengeBanner({ offer }: { offer: Challenge }) {
  const [run, busy] = useTask();
  const { challenge, incoming } = offer;
  const close = incoming ? "challenge.decline" : "challenge.cancel";

  async function accept(): Promise<void> {
    const { game } = await socket.request("challenge.accept", { challenge });
    navigate(path`/game/${game}`);
  }

  return (
    <div className="banner">
      <div className="grow">
        <p className="cluster">
          <PlayerName player={incoming ? offer.from : offer.to} />{" "}
          {incoming ? "challenges you" : "has your challenge"}
        </p>
        <p className="aside">{termsText(offer)}</p>
      </div>
      <div className="cluster">
        {incoming && (
          <Button look="small primary" disabled={busy} onClick={() => run(accept)}>
            Accept
          </Button>
        )}
        <Button
          look="small"
          disabled={busy}
          onClick={() => run(() => socket.request(close, { challenge }))}
        >
          {incoming ? "Decline" : "Cancel"}
        </Button>
      </div>
    </div>
  );
}
