import { EntryButtons, EntryLink } from "../account/EntryLink";
import { useAccess, useHasAccounts } from "../client/access";
import { useMe } from "../client/appState";
import { socket } from "../client/connection";
import { ensurePlayer } from "../client/session";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Screen } from "../design/Screen";
import type { Player, Terms } from "../protocol/values";
import { OwnGameOffer } from "../recovery/OwnGameOffer";
import { rulesetSummary, termsText } from "../rules/words";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { Seats } from "./Seats";

/** An open table as anyone but its host sees it. */
export function InvitationCard({ table, host }: { table: Terms & { game: string }; host: Player }) {
  const me = useMe();
  const { guests } = useAccess().logins;
  const hasAccounts = useHasAccounts();
  const [run, busy] = useTask();
  const sit = () => ensurePlayer().then(() => socket.request("game.join", { game: table.game }));
  return (
    <Screen title={t("invitation.title")} lead={termsText(table)} width="narrow">
      <div className="panel">
        <Seats host={host} vacancy={t("invitation.seat")} />
        <p className="centred">{rulesetSummary(table.ruleset)}</p>
        {table.rated && host.kind === "bot" ? (
          <p className="aside centred">{t("invitation.botsOnly")}</p>
        ) : table.rated && me?.kind !== "account" ? (
          <div className="stack centred">
            <p className="aside">{t("invitation.needsAccount")}</p>
            <div className="cluster">
              <EntryButtons />
            </div>
          </div>
        ) : (
          <>
            <Button look="primary large" aria-busy={busy} onClick={() => run(sit)}>
              {t("invitation.accept")}
            </Button>
            {!me && guests && hasAccounts && (
              <p className="aside centred">
                {t("invitation.asGuest")}
                <br />
                {rich("invitation.logIn", { link: <EntryLink to="login" /> })}
              </p>
            )}
          </>
        )}
      </div>
      <OwnGameOffer game={table.game} question={t("ownGame.invited")} />
    </Screen>
  );
}
