import { useBlocks } from "../chat/useBlocks";
import { useHasAccounts } from "../client/access";
import { logOut } from "../client/session";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import type { Prompt } from "../design/FormDialog";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { usePrompt } from "../design/usePrompt";
import { NotifyButton } from "../notices/NotifyButton";
import type { Player } from "../protocol/values";
import { HandoverButton } from "../recovery/Handover";
import { t } from "../text/messages";
import { EntryButtons } from "./EntryLink";

const guestLogout = (): Prompt => ({
  title: t("account.logOut.title"),
  consequence: t("account.logOut.consequence"),
  yes: t("account.logOut"),
  onYes: () => logOut(),
});

/** What only its owner sees on a profile. */
export function OwnAccount({ me }: { me: Player }) {
  const blocks = useBlocks();
  const [ask, dialog] = usePrompt();
  const [run] = useTask();
  const hasAccounts = useHasAccounts();
  const guest = me.kind === "guest";

  return (
    <Panel title={t("account.own")}>
      {guest && hasAccounts && <p className="aside">{t("account.guestNote")}</p>}
      <div className="cluster">
        {guest && <EntryButtons />}
        <Link className="button" to="/account">
          {t("account.manage")}
        </Link>
        <NotifyButton />
        <HandoverButton />
        <Button look="quiet" onClick={() => (guest ? ask(guestLogout()) : run(logOut))}>
          {t("account.logOut")}
        </Button>
      </div>
      {blocks.players.length > 0 && <h3 className="caption">{t("account.blocked")}</h3>}
      {blocks.players.length > 0 && (
        <ul className="rows" aria-label={t("account.blocked")}>
          {blocks.players.map((player) => (
            <li key={player.id}>
              <span className="grow">
                <PlayerName player={player} />
              </span>
              <Button
                look="small quiet"
                aria-label={t("unblock.named", { name: player.name })}
                onClick={() => blocks.unblock(player)}
              >
                {t("unblock.button")}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {dialog}
    </Panel>
  );
}
