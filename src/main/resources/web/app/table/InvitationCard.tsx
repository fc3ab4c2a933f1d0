import { EntryButtons, EntryLink } from "../account/EntryLink";
import { useAccess, useHasAccounts } from "../client/access";
import { useMe } from "../client/appState";
import { socket } from "../client/connection";
import { ensurePlayer } from "../client/session";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Screen } from "../design/Screen";
import type { Player, Terms } from "../protocol/values";
import { RULESETS } from "../rules/rulesets";
import { termsText } from "../rules/words";
import { Seats } from "./Seats";

/** An open table as anyone but its host sees it. */
export function InvitationCard({ table, host }: { table: Terms & { game: string }; host: Player }) {
  const me = useMe();
  const { guests } = useAccess().logins;
  const hasAccounts = useHasAccounts();
  const [run, busy] = useTask();
  const sit = () => ensurePlayer().then(() => socket.request("game.join", { game: table.game }));
  return (
    <Screen title="You are invited" lead={termsText(table)} width="narrow">
      <div className="panel">
        <Seats host={host} vacancy="Your seat" />
        <p className="centred">{RULESETS[table.ruleset].summary}</p>
        {table.rated && host.kind === "bot" ? (
          <p className="aside centred">This is a bot's rated table, so only a bot can join.</p>
        ) : table.rated && me?.kind !== "account" ? (
          <div className="stack centred">
            <p className="aside">This game is rated, so it needs an account.</p>
            <div className="cluster">
              <EntryButtons />
            </div>
          </div>
        ) : (
          <>
            <Button look="primary large" aria-busy={busy} onClick={() => run(sit)}>
              Take the seat
            </Button>
            {!me && guests && hasAccounts && (
              <p className="aside centred">
                You will play as a guest.
                <br />
                Have an account? <EntryLink to="login" />
              </p>
            )}
          </>
        )}
      </div>
    </Screen>
  );
}
