import type { MouseEvent } from "react";
import { useMe } from "../client/appState";
import { socket } from "../client/connection";
import { navigate, rememberPage } from "../client/router";
import { useResource } from "../client/useResource";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { path } from "../protocol/http";
import { apiUrl } from "../protocol/requests";
import type { Seat } from "../protocol/values";
import { termsText } from "../rules/words";
import type { Challenge } from "../state/inbox";
import { t } from "../text/messages";
import { rich } from "../text/rich";

export function ChallengeBanner({ offer }: { offer: Challenge }) {
  const [run, busy] = useTask();
  const { challenge, incoming } = offer;
  const close = incoming ? "challenge.decline" : "challenge.cancel";

  async function accept(): Promise<void> {
    const stillHere = rememberPage();
    const { game } = await socket.request("challenge.accept", { challenge });
    if (stillHere()) navigate(path`/game/${game}`);
  }

  // The next challenge takes this one's place at once, so a double click must not answer it too.
  const once = (work: () => Promise<unknown>) => (click: MouseEvent) => {
    if (click.detail <= 1) run(work);
  };

  return (
    <div className="banner offer">
      <div className="grow">
        <p className="cluster">
          {incoming
            ? rich("challenge.incoming", { player: <PlayerName player={offer.from} /> })
            : rich("challenge.sent", { player: <PlayerName player={offer.to} /> })}
        </p>
        <p className="aside">{termsText(offer)}</p>
      </div>
      <div className="cluster">
        {incoming && (
          <Button look="small primary" disabled={busy} onClick={once(accept)}>
            {t("challenge.accept")}
          </Button>
        )}
        <Button
          look="small"
          disabled={busy}
          onClick={once(() => socket.request(close, { challenge }))}
        >
          {incoming ? t("common.decline") : t("common.cancel")}
        </Button>
      </div>
    </div>
  );
}

/** For a player who has left the result by the time their opponent asks for another game. */
export function RematchBanner({ game, seat }: { game: string; seat: Seat }) {
  const me = useMe();
  const from = useResource(apiUrl("GET /matches/{id}", { id: game })).value?.seats[seat]?.player;
  if (!from || from.id === me?.id) return null;
  return (
    <div className="banner">
      <p className="cluster grow">
        {rich("banner.rematch", { player: <PlayerName player={from} /> })}
      </p>
      <Link className="button small primary" to={path`/game/${game}`}>
        {t("banner.seeRematch")}
      </Link>
    </div>
  );
}
