import { useBlocks } from "../chat/useBlocks";
import { useHasAccounts } from "../client/access";
import { logOut } from "../client/session";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import type { Prompt } from "../design/FormDialog";
import { Link } from "../design/Link";
import { NotifyButton } from "../design/NotifyButton";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { usePrompt } from "../design/usePrompt";
import type { Player } from "../protocol/values";
import { EntryButtons } from "./EntryLink";

const GUEST_LOGOUT: Prompt = {
  title: "Log out?",
  consequence: "A guest has no password, so you could not come back to these games.",
  yes: "Log out",
  onYes: logOut,
};

/** What only its owner sees on a profile. */
export function OwnAccount({ me }: { me: Player }) {
  const blocks = useBlocks();
  const [ask, dialog] = usePrompt();
  const [run] = useTask();
  const hasAccounts = useHasAccounts();
  const guest = me.kind === "guest";

  return (
    <Panel title="Your account">
      {guest && hasAccounts && (
        <p className="aside">
          You are a guest. With an account you keep your games, and play for a rating.
        </p>
      )}
      <div className="cluster">
        {guest && <EntryButtons />}
        <Link className="button" to="/account">
          Manage account
        </Link>
        <NotifyButton />
        <Button look="quiet" onClick={() => (guest ? ask(GUEST_LOGOUT) : run(logOut))}>
          Log out
        </Button>
      </div>
      {blocks.players.length > 0 && <h3 className="caption">Blocked players</h3>}
      {blocks.players.length > 0 && (
        <ul className="rows" aria-label="Blocked players">
          {blocks.players.map((player) => (
            <li key={player.id}>
              <span className="grow">
                <PlayerName player={player} />
              </span>
              <Button
                look="small quiet"
                aria-label={`Unblock ${player.name}`}
                onClick={() => blocks.unblock(player)}
              >
                Unblock
              </Button>
            </li>
          ))}
        </ul>
      )}
      {dialog}
    </Panel>
  );
}
