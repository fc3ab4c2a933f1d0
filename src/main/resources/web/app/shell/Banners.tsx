import { useAccess } from "../client/access";
import { useApp } from "../client/appState";
import { socket } from "../client/connection";
import { usePath } from "../client/router";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { Challenges } from "../lobby/Challenges";
import { RematchBanner } from "../lobby/Offers";
import { path } from "../protocol/http";
import { refusalText } from "../protocol/refusal";
import { termsText } from "../rules/words";
import { SiteBanners } from "../site/SiteBanners";
import { clockWarnings } from "../state/situation";
import { t } from "../text/messages";
import { rich } from "../text/rich";

/** What must be seen from any screen: offers, a wait in the queue, a game with a running clock. */
export function Banners() {
  const here = usePath();
  const { ticket, rematches } = useApp((state) => state.inbox);
  const live = clockWarnings(useApp((state) => state.games)).find(
    ({ game }) => here !== path`/game/${game}`,
  );
  const { ban, banReason } = useAccess();
  const [run] = useTask();
  // A game has room for one challenge, and for nothing that can wait.
  const inGame = here.startsWith("/game/");
  return (
    <section className="banners" aria-label={t("banner.label")} aria-live="polite">
      <SiteBanners inGame={inGame} />
      {banReason && (
        <div className="banner">
          <p className="grow">
            {rich("banner.banned", { reason: refusalText(ban ?? { code: "banned" }, banReason) })}
          </p>
          {here !== "/account" && (
            <Link className="button small" to="/account">
              {t("account.own")}
            </Link>
          )}
        </div>
      )}
      {live && (
        <div className="banner">
          <p className="grow">{rich("banner.clockRunning", { name: live.name })}</p>
          <Link className="button small primary" to={path`/game/${live.game}`}>
            {t("banner.return")}
          </Link>
        </div>
      )}
      <Challenges inGame={inGame} />
      {Object.entries(rematches).map(
        ([game, { offeredBy }]) =>
          offeredBy !== undefined &&
          !inGame && <RematchBanner key={game} game={game} seat={offeredBy} />,
      )}
      {ticket && here !== "/queue" && !inGame && (
        <div className="banner">
          <p className="grow">{t("banner.queued", { terms: termsText(ticket) })}</p>
          <Button look="small" onClick={() => run(() => socket.request("queue.leave", {}))}>
            {t("banner.leaveQueue")}
          </Button>
        </div>
      )}
    </section>
  );
}
